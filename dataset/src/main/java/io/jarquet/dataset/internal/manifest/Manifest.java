package io.jarquet.dataset.internal.manifest;

import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import io.jarquet.schema.internal.version.Revision;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The contents of {@code dataset.json}: one commit of a dataset.
 *
 * @param commit counts the commits, from 1
 * @param nextFile the number in the name of the next data file
 * @param hasOrphans whether the files may hold classes that no entry points at, which the views must then hide
 * @param tables the live files of each table, at least one; a table that was skipped, or that is newer than the
 *     dataset, is absent
 * @param extractorRevisions by the key of each {@link Revision}, the first archive id that was read with it. Ids only
 *     rise, and a file that is read again gets a new one.
 */
public record Manifest(
        int formatVersion,
        long commit,
        DatasetOptions options,
        long nextArchiveId,
        long nextClassId,
        long nextFile,
        boolean hasOrphans,
        Map<String, List<DataFile>> tables,
        List<HistoryEntry> history,
        Map<String, Long> extractorRevisions) {
    public static final int FORMAT_VERSION = 2;
    public static final String FILE_NAME = "dataset.json";

    /** Describes a dataset that has seen no revision of the extractor. */
    public Manifest(
            int formatVersion,
            long commit,
            DatasetOptions options,
            long nextArchiveId,
            long nextClassId,
            long nextFile,
            boolean hasOrphans,
            Map<String, List<DataFile>> tables,
            List<HistoryEntry> history) {
        this(
                formatVersion,
                commit,
                options,
                nextArchiveId,
                nextClassId,
                nextFile,
                hasOrphans,
                tables,
                history,
                Map.of());
    }

    /** Returns the tables that get no rows. The first commit fixes them, since a table that came later would be partial. */
    public List<String> absentTables() {
        return commit == 0
                ? options.skippedTables()
                : new Tables()
                        .all().stream()
                                .map(Table::name)
                                .filter(table -> !tables.containsKey(table))
                                .toList();
    }

    /** Returns the options by which files are read, in which every absent table counts as skipped. */
    public DatasetOptions readingOptions() {
        return new DatasetOptions(absentTables(), options.limits());
    }

    /** Returns the least id that an archive has if it was read with this revision. */
    public long firstArchiveId(Revision revision) {
        return extractorRevisions.getOrDefault(revision.key(), nextArchiveId);
    }

    /** Returns the least id that an archive has if it was read with every revision. */
    public long firstCurrentArchiveId() {
        return Arrays.stream(Revision.values())
                .mapToLong(this::firstArchiveId)
                .max()
                .orElseThrow();
    }

    /** Returns the live files of a table, which are none if it is absent. */
    public List<DataFile> files(String table) {
        return tables.getOrDefault(table, List.of());
    }

    /** Returns the live files of every table. */
    public List<DataFile> liveFiles() {
        return tables.values().stream().flatMap(List::stream).toList();
    }

    /** Returns the rows in a table's files. Those of orphaned classes are among them. */
    public long rows(String table) {
        return files(table).stream().mapToLong(DataFile::rows).sum();
    }

    /** Returns the scans of the history. A scan's id is its place among them, from 1. */
    public List<HistoryEntry> scans() {
        return history.stream().filter(HistoryEntry::isScan).toList();
    }

    /** Returns whether a scan is running or was interrupted, and no later one has finished its paths. */
    public boolean hasUnfinishedScan() {
        Set<String> unfinished = new HashSet<>();
        for (HistoryEntry entry : history) {
            if (!entry.finished()) {
                unfinished.addAll(entry.paths().keySet());
                continue;
            }
            for (String done : entry.paths().keySet()) {
                unfinished.removeIf(
                        path -> path.equals(done) || path.startsWith(done.endsWith("/") ? done : done + "/"));
            }
        }
        return !unfinished.isEmpty();
    }

    /** Returns the size of all live files. */
    public long bytes() {
        return liveFiles().stream().mapToLong(DataFile::bytes).sum();
    }
}
