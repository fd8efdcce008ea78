package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import java.util.List;
import java.util.Objects;

/** Counts the methods of which an answer that rests on following values can say nothing. */
final class FlowGaps {
    private static final List<String> TABLES = List.of("operands", "locked_sites", "ignored_results");

    private static final String QUERY = """
            SELECT concat(
                format(' Methods whose values could not be followed: {:,} (see flow_gaps).',
                    nullif(count(*) FILTER (reason <> 'dead_code'), 0)),
                format(' Methods with dead code, in which no value is followed: {:,} (see flow_gaps).',
                    nullif(count(*) FILTER (reason = 'dead_code'), 0)))
            FROM unfollowed_methods
            """;

    private FlowGaps() {}

    /** Returns sentences on the selected classes, each after a space, if the session has read such a table. */
    static String describe(Session session) {
        if (TABLES.stream()
                .noneMatch(table ->
                        session.hasRead(table) && !session.missedTables().contains(table))) {
            return "";
        }
        try (Cursor cursor = session.open(QUERY)) {
            return String.valueOf(Objects.requireNonNull(cursor.next()).get(0));
        }
    }
}
