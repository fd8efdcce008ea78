package io.jarquet.dataset.internal.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.HistoryEntry;
import io.jarquet.dataset.internal.manifest.Inventory;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.parquet.Compressor;
import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.dataset.internal.views.ViewScript;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import io.jarquet.schema.internal.version.Revision;
import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * The one writer of a dataset. A commit takes these steps, and a crash after any of them leaves a whole commit:
 *
 * <ol>
 *   <li>New data files are written and synced in {@code .staging}, so that no reader's glob sees half a file.
 *   <li>They move into their tables' folders, which are synced. Nothing names them yet.
 *   <li>Once a listing shows every file of the commit, {@code dataset.json} is replaced. This is the moment of the commit.
 *   <li>{@code views.sql} is replaced. Until then the old one still works, since its files are still there.
 *   <li>Files that are no longer live are deleted.
 * </ol>
 *
 * <p>Where uploads are atomic, files are written in place and nothing moves.
 *
 * <p>Every writer starts and ends by repeating the last two steps, which finishes or undoes whatever was interrupted.
 * It deletes nothing unless every live file is there: under a manifest of the wrong commit, the good files look stray.
 */
public final class DatasetWriter implements AutoCloseable {
    /** Says that a folder with no {@code dataset.json} is a dataset whose first commit was interrupted. */
    private static final String CREATING = ".jarquet-creating";

    private final Storage storage;
    private final Closeable lock;
    private final List<Table> tables = new Tables().all();
    private final Models models = new Models();
    private final FileNames names;
    private final List<HistoryEntry> earlierHistory;
    private final int formatFound;
    private Manifest manifest;

    /** Set once the writer is closed or abandoned. Threads that are still running must start no file then. */
    private volatile boolean ended;

    private DatasetWriter(Storage storage, Closeable lock, Manifest found) throws IOException {
        this.storage = storage;
        this.lock = lock;
        this.manifest = found;
        if (found.commit() == 0) {
            storage.create(CREATING).close();
            storage.sync("");
        }
        recover();
        this.names = new FileNames(manifest.nextFile());
        this.formatFound = manifest.formatVersion();
        this.earlierHistory = new ArrayList<>(manifest.history());
        if (formatFound < Manifest.FORMAT_VERSION) {
            earlierHistory.add(HistoryEntry.now(
                    "upgrade to format " + Manifest.FORMAT_VERSION, Map.of(), Instant.now(), true, 0, 0, 0));
        }
    }

    /** Returns whether a folder holds a dataset, and refuses one that holds anything else. Nothing is written. */
    public static boolean exists(Storage storage) {
        List<String> names;
        try {
            names = storage.list("");
        } catch (IOException e) {
            throw new JarquetException(
                    "%s: cannot be used for a dataset (%s)".formatted(storage.name(), StorageFailure.reason(e)), e);
        }
        if (names.contains(Manifest.FILE_NAME)) {
            return true;
        }
        if (!names.contains(CREATING) && !names.stream().allMatch(Storage.LOCK_FILE::equals)) {
            throw new JarquetException("%s: not empty, and not a dataset (it has no %s); name a new or empty folder"
                    .formatted(storage.name(), Manifest.FILE_NAME));
        }
        return false;
    }

    /**
     * Locks a dataset, or a new or empty folder, and clears away what an interrupted writer left.
     *
     * @param optionsIfNew what the first commit fixes, if there is none yet
     */
    public static DatasetWriter open(Storage storage, DatasetOptions optionsIfNew) {
        Compressor.require();
        if (exists(storage)) {
            // A folder that only happens to have a file of this name must not gain a lock file.
            ManifestFile.read(storage);
        }
        try {
            Closeable lock = storage.tryLock()
                    .orElseThrow(() -> new JarquetException(storage.name()
                            + ": another scan or compact is writing this dataset; try again when it has ended"));
            try {
                Manifest manifest = exists(storage)
                        ? ManifestFile.read(storage)
                        : new Manifest(Manifest.FORMAT_VERSION, 0, optionsIfNew, 1, 1, 1, false, Map.of(), List.of());
                return new DatasetWriter(storage, lock, manifest);
            } catch (IOException | RuntimeException e) {
                lock.close();
                throw e;
            }
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
    }

    /** Returns the latest commit, whose number is 0 if there is none yet. */
    public Manifest manifest() {
        return manifest;
    }

    /** Returns the format that the dataset had, if a commit of this writer has changed it. */
    public OptionalInt upgradedFrom() {
        return formatFound == manifest.formatVersion() ? OptionalInt.empty() : OptionalInt.of(formatFound);
    }

    /** Returns a command's failure, with the news of an upgrade that its summary would have given. */
    public JarquetException withUpgrade(JarquetException failure) {
        return upgradedFrom().isEmpty()
                ? failure
                : new JarquetException(
                        failure.getMessage() + " (before that, the dataset was upgraded from format " + formatFound
                                + " to " + manifest.formatVersion() + ")",
                        failure);
    }

    public Snapshot snapshot() {
        return new Snapshot(storage, manifest.tables());
    }

    /** Returns a way to read finished files that are not yet part of a commit. */
    public Snapshot staged(List<DataFile> files) {
        Map<String, List<DataFile>> byTable = new LinkedHashMap<>();
        for (DataFile file : files) {
            byTable.computeIfAbsent(file.path().substring(0, file.path().indexOf('/')), table -> new ArrayList<>())
                    .add(file.at(Staging.ofDataFile(storage, file.path())));
        }
        return new Snapshot(storage, byTable);
    }

    /** Starts a set of data files. Any thread may call this. */
    public NewFiles newFiles() {
        return new NewFiles(storage, table -> {
            if (ended) {
                throw new CancellationException();
            }
            return names.next(table);
        });
    }

    /** Returns the tables as they would be with these changes, having moved the added files into place. */
    public Snapshot prepare(List<DataFile> added, Set<DataFile> removed) {
        Map<String, List<DataFile>> live = new LinkedHashMap<>();
        Set<String> changedFolders = new HashSet<>();
        List<String> absent = manifest.absentTables();
        try {
            for (Table table : tables) {
                if (absent.contains(table.name())) {
                    continue;
                }
                List<DataFile> files = new ArrayList<>(manifest.files(table.name()));
                files.removeAll(removed);
                List<DataFile> arriving = new ArrayList<>(added);
                arriving.removeIf(file -> !file.path().startsWith(table.name() + "/"));
                if (!arriving.isEmpty()) {
                    files.removeIf(file -> file.rows() == 0);
                } else if (files.isEmpty()) {
                    arriving.add(newFiles().emptyFile(table));
                }
                if (!storage.hasAtomicUploads()) {
                    for (DataFile file : arriving) {
                        storage.move(Staging.pathOf(file.path()), file.path());
                        changedFolders.add(table.name());
                    }
                }
                files.addAll(arriving);
                live.put(table.name(), List.copyOf(files));
            }
            for (String folder : changedFolders) {
                storage.sync(folder);
            }
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
        return new Snapshot(storage, live);
    }

    /**
     * Makes a prepared snapshot the dataset.
     *
     * @param entry this command's line of the history, which replaces that of its earlier commits
     */
    public void commit(
            Snapshot prepared, long nextArchiveId, long nextClassId, boolean hasOrphans, HistoryEntry entry) {
        List<HistoryEntry> history = new ArrayList<>(earlierHistory);
        history.add(entry);
        Map<String, Long> revisions = new LinkedHashMap<>();
        for (Revision revision : Revision.values()) {
            revisions.put(revision.key(), manifest.firstArchiveId(revision));
        }
        Manifest next = new Manifest(
                Manifest.FORMAT_VERSION,
                manifest.commit() + 1,
                manifest.options(),
                nextArchiveId,
                nextClassId,
                names.nextNumber(),
                hasOrphans,
                prepared.tables(),
                List.copyOf(history),
                revisions);
        Inventory inventory = Inventory.of(storage, next).requireWhole();
        // Other files that are not live may be those of the next commit.
        List<DataFile> replaced = new ArrayList<>(manifest.liveFiles());
        replaced.removeAll(new HashSet<>(next.liveFiles()));
        try {
            if (manifest.commit() == 0) {
                storage.sync("");
            }
            storage.replace(Manifest.FILE_NAME, ManifestFile.toText(next).getBytes(UTF_8));
            manifest = next;
            settle(inventory, replaced.stream().map(DataFile::path).toList());
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
    }

    /**
     * Deletes the staged files, from any thread, just before the process ends. This is safe in the middle of a commit, which
     * then either has moved all its files or fails to.
     */
    public synchronized void abandon() {
        if (!ended) {
            ended = true;
            try {
                deleteStaged();
                storage.delete(Staging.FOLDER);
            } catch (IOException e) {
                // The next writer deletes what is left.
            }
        }
    }

    /** Deletes what was not committed, and gives up the lock. Every {@link NewFiles} must be closed by now. */
    @Override
    public synchronized void close() {
        ended = true;
        try (lock) {
            // A commit that reported a failure may yet have happened, so only the disk knows what is live.
            manifest = latest();
            recover();
            storage.delete(Staging.FOLDER);
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
    }

    private Manifest latest() throws IOException {
        return manifest.commit() > 0 || storage.list("").contains(Manifest.FILE_NAME)
                ? ManifestFile.read(storage)
                : manifest;
    }

    private void recover() throws IOException {
        Inventory inventory = Inventory.of(storage, manifest).requireWhole();
        if (!inventory.hasStaged() && inventory.strays().isEmpty()) {
            settle(inventory, List.of());
            return;
        }
        // Staged files go first: on a full disk, that makes room for the rest.
        deleteStaged();
        if (storage.hasAtomicUploads()) {
            if (manifest.commit() == 0) {
                // A first commit may still be on its way. The files can go once this writer has made one.
                return;
            }
            outdatePendingUploads();
        }
        // A writer that had stalled in its commit can no longer finish it, but may have done so just now.
        manifest = latest();
        inventory = Inventory.of(storage, manifest).requireWhole();
        settle(inventory, inventory.strays());
    }

    private void deleteStaged() throws IOException {
        for (String name : storage.list(Staging.FOLDER)) {
            storage.delete(Staging.FOLDER + "/" + name);
        }
    }

    /** An upload of the manifest is conditional on the old one's bytes, so a blank line more makes it fail. */
    private void outdatePendingUploads() throws IOException {
        String text = new String(storage.read(Manifest.FILE_NAME), UTF_8);
        storage.replace(Manifest.FILE_NAME, (text + "\n").getBytes(UTF_8));
    }

    private void settle(Inventory inventory, List<String> unwanted) throws IOException {
        if (manifest.commit() > 0) {
            byte[] views = ViewScript.render(manifest, models).getBytes(UTF_8);
            if (!inventory.has(Dataset.VIEWS_FILE) || !Arrays.equals(storage.read(Dataset.VIEWS_FILE), views)) {
                storage.replace(Dataset.VIEWS_FILE, views);
            }
            if (inventory.has(CREATING)) {
                storage.delete(CREATING);
            }
        }
        for (String path : unwanted) {
            storage.delete(path);
        }
    }
}
