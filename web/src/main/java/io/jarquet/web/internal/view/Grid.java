package io.jarquet.web.internal.view;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import java.util.ArrayList;
import java.util.List;

/**
 * Some rows of a result, in memory.
 *
 * @param total how many rows the result had
 */
public record Grid(List<Rows.Column> columns, List<Row> rows, long total) {
    /** Reads the whole result of a query of our own. */
    public static Grid of(Session session, String query) {
        return of(session, query, 0, Long.MAX_VALUE);
    }

    /** Keeps {@code kept} rows after the first {@code skipped}, and counts the others. */
    public static Grid of(Session session, String query, long skipped, long kept) {
        try (Cursor cursor = session.open(query)) {
            List<Row> rows = new ArrayList<>();
            long total = 0;
            for (var values = cursor.next(); values != null; values = cursor.next()) {
                if (total++ >= skipped && rows.size() < kept) {
                    rows.add(new Row(cursor.columns(), values));
                }
            }
            return new Grid(cursor.columns(), rows, total);
        }
    }

    public List<String> names() {
        return columns.stream().map(Rows.Column::name).toList();
    }

    public Grid first(int count) {
        return new Grid(columns, rows.subList(0, Math.min(count, rows.size())), total);
    }
}
