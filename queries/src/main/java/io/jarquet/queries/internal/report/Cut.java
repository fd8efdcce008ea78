package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.util.Locale;
import java.util.function.Consumer;

/** What {@code --limit} makes of a query that is no report. A list that is cut always says so. */
public final class Cut {
    private static final String TABLE = "memory.main.jarquet_cut";

    private Cut() {}

    /** Runs a query, once in a database, and returns one for its first rows. */
    public static Statement first(int rows, Session session, Statement query, Consumer<String> remarks) {
        if (!query.isQuery()) {
            throw new JarquetException(query.place(1) + "--limit needs a query");
        }
        session.store(query, rows + 1L, TABLE);
        try (Cursor rest = session.open("SELECT 1 FROM " + TABLE + " OFFSET " + rows)) {
            if (rest.next() != null) {
                remarks.accept(describe(rows));
            }
        }
        return Script.own("FROM " + TABLE + " LIMIT " + rows).statements().get(0);
    }

    static String describe(long rows) {
        String kept = rows == 1 ? "row" : String.format(Locale.ROOT, "%,d rows", rows);
        return "Cut to the first " + kept + "; --limit N keeps more, and --limit 0 all.";
    }
}
