package io.jarquet.extract.internal.archive;

import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.ArchiveReader;
import io.jarquet.ingest.internal.zip.Headroom;
import io.jarquet.ingest.internal.zip.Limits;
import io.jarquet.schema.internal.tables.Tables;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.LongSupplier;

/**
 * Scans files for one thread. It writes the tables about archives, and hands class entries to a sink, except
 * those that are recent copies.
 *
 * <p>Any fault of the input becomes a row of {@code errors}. An exception from the sink or from {@code betweenRows}
 * passes through untouched, and the scanner can be used again afterwards.
 */
public final class FileScanner implements AutoCloseable {
    private final Tables rows;
    private final ClassSink classes;
    private final RecentEntries recent;
    private final LongSupplier archiveIds;
    private final Runnable betweenRows;
    private final ArchiveReader reader;

    /** Makes a scanner that has the heap to itself. */
    public FileScanner(
            Tables rows,
            ClassSink classes,
            RecentEntries recent,
            LongSupplier archiveIds,
            Limits limits,
            Runnable betweenRows) {
        this(rows, classes, recent, archiveIds, limits, betweenRows, Headroom.alone(), () -> {});
    }

    /**
     * Makes a scanner.
     *
     * @param archiveIds gives each archive its id, a file's own first
     * @param betweenRows called often, when every row is complete; it may empty {@code rows}
     * @param throwIfCancelled called during long reads, which give no rows
     */
    public FileScanner(
            Tables rows,
            ClassSink classes,
            RecentEntries recent,
            LongSupplier archiveIds,
            Limits limits,
            Runnable betweenRows,
            Headroom headroom,
            Runnable throwIfCancelled) {
        this.rows = rows;
        this.classes = classes;
        this.recent = recent;
        this.archiveIds = archiveIds;
        this.betweenRows = betweenRows;
        this.reader =
                new ArchiveReader(limits, Path.of(System.getProperty("java.io.tmpdir")), headroom, throwIfCancelled);
    }

    public FileSummary scan(InputFile file) {
        try {
            if (file.content() instanceof InputFile.PomFile pom) {
                PomFileScan.run(archiveIds.getAsLong(), file, pom, reader, rows.mirror.poms);
                return new FileSummary(1, 0, Map.of());
            }
            return new FileScan(file, reader, rows, classes, recent, archiveIds, betweenRows).run();
        } finally {
            reader.headroom().giveBack(0);
        }
    }

    @Override
    public void close() {
        reader.close();
    }
}
