package io.jarquet.queries.internal.report;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.queries.internal.engine.Cursor;
import io.jarquet.queries.internal.engine.Session;
import java.util.Locale;
import java.util.Objects;

/**
 * How much of the selected corpus the figures miss.
 *
 * @param unreadArchives those that could not be opened
 * @param isScanFinished false while a scan runs, and after one was interrupted
 */
public record Coverage(
        long archives,
        long unreadArchives,
        long classEntries,
        long unreadClassEntries,
        long errors,
        boolean isScanFinished) {

    public static final String UNFINISHED = "A scan has not finished, so archives may be missing.";

    public static Coverage measure(Session session, Manifest manifest) {
        boolean isFinished = !manifest.hasUnfinishedScan();
        try (Cursor cursor = session.open(ReportLibrary.step("coverage.sql"))) {
            long[] counts = Objects.requireNonNull(cursor.next()).stream()
                    .mapToLong(count -> ((Number) Objects.requireNonNull(count)).longValue())
                    .toArray();
            return new Coverage(counts[0], counts[1], counts[2], counts[3], counts[4], isFinished);
        }
    }

    public String describe() {
        return String.format(
                        Locale.ROOT,
                        "Could not be read: %,d of %,d archives and %,d of %,d class entries",
                        unreadArchives,
                        archives,
                        unreadClassEntries,
                        classEntries)
                + (errors == 0 ? "." : String.format(Locale.ROOT, " (the table errors lists %,d in all).", errors))
                + (isScanFinished ? "" : " " + UNFINISHED);
    }
}
