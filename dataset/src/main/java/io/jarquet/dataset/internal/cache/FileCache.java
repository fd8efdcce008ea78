package io.jarquet.dataset.internal.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.dataset.internal.manifest.CheckedFile;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * A folder of what has been fetched and checked of the files of any datasets. When it is full, the file that was used
 * longest ago goes first.
 *
 * <p>Processes share it without a lock. A reader sees a file through a hard link in its own {@link Replica}, so dropping
 * the file here takes it from nobody. Its room is then free only once those replicas are closed.
 *
 * <p>A file has holes where nothing was fetched, and Java cannot ask how much room it takes. So beside each is a tally,
 * whose length counts the pages that were filled, and whose time is that of the last use.
 */
public final class FileCache {
    private static final String TALLY = ".tally";
    private static final int PAGE_BYTES = 4096;

    private final Path folder;
    private final Path files;
    private final long limitBytes;

    public FileCache(Path folder, long limitBytes) {
        this.folder = folder.toAbsolutePath();
        this.files = this.folder.resolve("files");
        this.limitBytes = limitBytes;
    }

    /** Starts a local stand-in for a dataset. It has no file until it is asked for some. */
    public Replica open(Storage remote, Replica.Progress progress) {
        try {
            Files.createDirectories(files);
            return new Replica(ReplicaFolder.in(folder.resolve("replicas")), this, remote, progress);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    long limitBytes() {
        return limitBytes;
    }

    /** The size and checksum tell apart the files of two datasets that have had one address. */
    Path placeOf(Storage remote, CheckedFile file) {
        String identity = String.join("\n", remote.name(), file.path(), Long.toString(file.bytes()), file.crc32c());
        return files.resolve(UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString());
    }

    /** Links a file to {@code target} if the cache has it, and notes that it was used. */
    boolean lend(Path kept, long bytes, Path target) throws IOException {
        try {
            Files.createLink(target, kept);
        } catch (NoSuchFileException e) {
            return false;
        }
        if (Files.size(target) == bytes && noteUse(kept)) {
            return true;
        }
        Files.delete(target);
        drop(kept);
        return false;
    }

    /** Takes in a file of which so many bytes have been fetched, checked and synced. */
    void keep(Path kept, Path fetched, long bytes) throws IOException {
        count(kept, bytes);
        try {
            Files.createLink(kept, fetched);
        } catch (FileAlreadyExistsException ignored) {
            // Another reader has fetched it meanwhile.
        }
    }

    /** Notes that so many more bytes of a file have been filled. */
    void count(Path kept, long bytes) throws IOException {
        byte[] pages = new byte[Math.toIntExact((bytes + PAGE_BYTES - 1) / PAGE_BYTES)];
        Files.write(tallyOf(kept), pages, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        noteUse(kept);
    }

    /** Returns false if the tally has gone, as when another reader drops the file. */
    private static boolean noteUse(Path kept) throws IOException {
        try {
            // Access times would not do, since many disks are mounted without them.
            Files.setLastModifiedTime(tallyOf(kept), FileTime.from(Instant.now()));
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }

    /** Drops files, but none of those {@code inUse}, until this many more bytes fit. */
    void makeRoom(long bytes, Set<Path> inUse) throws IOException {
        record Kept(Path path, long size, FileTime used) {}
        List<Kept> others = new ArrayList<>();
        long total = bytes;
        for (String name : new LocalStorage(files).list("")) {
            if (name.endsWith(TALLY)) {
                Path path = files.resolve(name.substring(0, name.length() - TALLY.length()));
                try {
                    var tally = Files.readAttributes(tallyOf(path), BasicFileAttributes.class);
                    if (inUse.contains(path)) {
                        total += tally.size() * PAGE_BYTES;
                    } else {
                        others.add(new Kept(path, tally.size() * PAGE_BYTES, tally.lastModifiedTime()));
                    }
                } catch (NoSuchFileException ignored) {
                    // Another reader has dropped it since the listing.
                }
            } else if (Files.notExists(tallyOf(files.resolve(name)))) {
                // One reader dropped the tally just as another took the file in. Its room would never be counted.
                Files.deleteIfExists(files.resolve(name));
            }
        }
        others.sort(Comparator.comparing(Kept::used).reversed());
        for (Kept file : others) {
            total += file.size();
            if (total > limitBytes) {
                drop(file.path());
            }
        }
    }

    JarquetException failure(IOException cause) {
        return new JarquetException(
                "%s: cannot keep fetched files here (%s); the cache needs free space and hard links, and JARQUET_CACHE moves it"
                        .formatted(folder, StorageFailure.reason(cause)),
                cause);
    }

    private static void drop(Path kept) throws IOException {
        Files.deleteIfExists(kept);
        Files.deleteIfExists(tallyOf(kept));
    }

    private static Path tallyOf(Path kept) {
        return kept.resolveSibling(kept.getFileName() + TALLY);
    }
}
