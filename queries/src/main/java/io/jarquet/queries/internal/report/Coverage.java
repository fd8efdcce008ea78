package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.dataset.internal.manifest.Manifest;
import java.util.Collection;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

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

    private static final String QUERY = """
            SELECT count(*), count(*) FILTER (NOT is_listed), coalesce(sum(class_entries + lost_class_entries), 0),
                coalesce(sum(lost_class_entries), 0), coalesce(sum(errors), 0)
            FROM archive_contents
            """;

    /** Returns a sentence on the tables that an answer did without, or null if there are none. */
    public static @Nullable String describeMissed(Collection<String> tables) {
        return tables.isEmpty()
                ? null
                : "The dataset was made without " + String.join(", ", tables) + ", so what only "
                        + (tables.size() == 1 ? "that table records" : "those tables record") + " is left out.";
    }

    public static Coverage measure(Session session, Manifest manifest) {
        boolean isFinished = !manifest.hasUnfinishedScan();
        try (Cursor cursor = session.open(QUERY)) {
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
