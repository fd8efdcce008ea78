package io.jarquet.dataset.internal.manifest;

import io.jarquet.schema.internal.version.Version;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/**
 * One command that changed a dataset, as of its latest commit.
 *
 * @param command {@code scan} or {@code compact}
 * @param paths each path that was named, made absolute, and the real path that it led to
 * @param startedAt an ISO 8601 instant
 * @param committedAt the same, for the latest commit
 * @param extractorVersion the version of Jarquet that wrote the commits
 * @param finished false while the command runs, and for good if it was interrupted
 * @param added the files on disk that were new to the dataset
 * @param changed the files that were read again
 * @param pruned the files that were dropped because they had gone
 */
public record HistoryEntry(
        String command,
        Map<String, String> paths,
        String startedAt,
        String committedAt,
        String extractorVersion,
        boolean finished,
        long added,
        long changed,
        long pruned) {
    public boolean isScan() {
        return command.equals("scan");
    }

    /** Returns the entry for a commit that this version of Jarquet makes now. */
    public static HistoryEntry now(
            String command,
            Map<String, String> paths,
            Instant started,
            boolean finished,
            long added,
            long changed,
            long pruned) {
        return new HistoryEntry(
                command,
                paths,
                started.truncatedTo(ChronoUnit.SECONDS).toString(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                Version.current(),
                finished,
                added,
                changed,
                pruned);
    }
}
