package io.jarquet.dataset.internal.manifest;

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
 * @param tables the live files of each table, at least one; a skipped table is absent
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
        List<HistoryEntry> history) {
    public static final int FORMAT_VERSION = 1;
    public static final String FILE_NAME = "dataset.json";

    /** Returns the live files of a table, which are none if it was skipped. */
    public List<DataFile> files(String table) {
        return tables.getOrDefault(table, List.of());
    }

    /** Returns the rows in a table's files. Those of orphaned classes are among them. */
    public long rows(String table) {
        return files(table).stream().mapToLong(DataFile::rows).sum();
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
        return tables.values().stream()
                .flatMap(List::stream)
                .mapToLong(DataFile::bytes)
                .sum();
    }
}
