package io.jarquet.queries.internal.diff;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import java.util.List;
import java.util.Objects;

/** Reads small results whole, as text in which NULL is empty. */
final class Fetch {
    private Fetch() {}

    static List<List<String>> rows(Session session, String query) {
        try (Cursor cursor = session.open(query)) {
            return cursor.toList().stream()
                    .map(row -> row.stream()
                            .map(value -> Objects.toString(value, ""))
                            .toList())
                    .toList();
        }
    }

    static List<String> column(Session session, String query) {
        return rows(session, query).stream().map(row -> row.get(0)).toList();
    }
}
