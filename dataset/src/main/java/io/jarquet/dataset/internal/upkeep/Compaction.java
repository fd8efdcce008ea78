package io.jarquet.dataset.internal.upkeep;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.commit.Rewrite;
import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.HistoryEntry;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of joining a dataset's small files and dropping the classes that no longer occur.
 *
 * @param before the commit that was found
 * @param after the commit that was left, which is the same one if there was nothing to do
 */
public record Compaction(Manifest before, Manifest after, long droppedClasses) {
    private static final long SMALL_FILE_BYTES = NewFiles.FULL_FILE_BYTES / 4;
    private static final int TOLERABLE_SMALL_FILES = 8;

    /** Lets another thread end a compaction, which then throws {@link CancellationException} and has changed nothing. */
    public static final class Control {
        private volatile boolean stopped;
        private volatile @Nullable DatasetWriter writer;

        public void stop() {
            stopped = true;
        }

        /** Deletes the staged files of a compaction that has not stopped in time, just before its process ends. */
        public void abandon() {
            DatasetWriter open = writer;
            if (open != null) {
                open.abandon();
            }
        }

        private LongPredicate watching(LongPredicate owners) {
            return id -> {
                if (stopped) {
                    throw new CancellationException();
                }
                return owners.test(id);
            };
        }
    }

    public static Compaction run(Storage storage) {
        return run(storage, new Control());
    }

    /** Rewrites only the files that are small, hold orphans or lack a column, in one commit. */
    public static Compaction run(Storage storage, Control control) {
        Instant started = Instant.now();
        try (DatasetWriter writer =
                        DatasetWriter.open(storage, ManifestFile.read(storage).options());
                NewFiles files = writer.newFiles();
                RowGroupEncoder encoder = new RowGroupEncoder()) {
            control.writer = writer;
            Manifest before = writer.manifest();
            Snapshot snapshot = writer.snapshot();
            Census census = Census.of(snapshot);
            Rewrite rewrite = new Rewrite(snapshot, files, encoder);
            for (Table table : new Tables().all()) {
                boolean mayHaveOrphans = before.hasOrphans() && table.scope().isOfClasses();
                LongPredicate live = control.watching(mayHaveOrphans ? census.liveClasses()::contains : id -> true);
                List<DataFile> chosen = new ArrayList<>();
                boolean anyDirty = false;
                for (DataFile file : snapshot.files(table)) {
                    boolean dirty = file.columns() < table.columns().size()
                            || (mayHaveOrphans && rewrite.has(table.name(), file, live.negate()));
                    anyDirty |= dirty;
                    if (dirty || isSmall(file)) {
                        chosen.add(file);
                    }
                }
                if (anyDirty || chosen.size() > 1) {
                    rewrite.copy(table.name(), chosen, live);
                }
            }
            if (before.formatVersion() < Manifest.FORMAT_VERSION
                    || before.hasOrphans()
                    || !rewrite.replaced().isEmpty()) {
                try {
                    writer.commit(
                            writer.prepare(files.finish(), rewrite.replaced()),
                            before.nextArchiveId(),
                            before.nextClassId(),
                            false,
                            HistoryEntry.now("compact", Map.of(), started, true, 0, 0, 0));
                } catch (JarquetException e) {
                    throw writer.withUpgrade(e);
                }
            }
            return new Compaction(before, writer.manifest(), census.orphans());
        }
    }

    /** Returns whether small files or orphans have piled up enough to slow queries or waste a tenth of the space. */
    public static boolean isWorthwhile(Manifest manifest, Census census) {
        return census.orphans() * 10 > manifest.rows("classes")
                || manifest.tables().values().stream()
                        .anyMatch(files ->
                                files.stream().filter(Compaction::isSmall).count() > TOLERABLE_SMALL_FILES);
    }

    private static boolean isSmall(DataFile file) {
        return file.bytes() < SMALL_FILE_BYTES;
    }
}
