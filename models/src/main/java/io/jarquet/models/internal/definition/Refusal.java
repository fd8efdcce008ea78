package io.jarquet.models.internal.definition;

import static io.jarquet.models.internal.sql.SqlText.identifier;
import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.schema.internal.rows.Table;

/**
 * Rows that cannot be had. DuckDB binds a view when it is created and again in each query. A refusal passes between
 * {@link #START_DEFINING} and {@link #END_DEFINING} and fails afterwards, before the optimizer could find a way to answer
 * without it.
 */
public final class Refusal {
    public static final String START_DEFINING = "SET VARIABLE jarquet_defining = true;\n";

    /** Must run even if a definition fails, or a refused table would be merely empty. */
    public static final String END_DEFINING = "RESET VARIABLE jarquet_defining;\n";

    private Refusal() {}

    /** Returns a query that has a table's columns, and fails with the reason. */
    public static String of(Table table, String reason) {
        return "SELECT " + nulls(table, 0) + "\nFROM " + relation(reason);
    }

    /** Returns a NULL of the right name and type for each of a table's columns, from the one at {@code first}. */
    public static String nulls(Table table, int first) {
        return table.columns().stream()
                .skip(first)
                .map(column -> "NULL::" + column.type().sqlName() + " AS " + identifier(column.name()))
                .collect(joining(", "));
    }

    /** Returns a query that has the columns of another, and fails only when its rows are read. */
    static String whenRun(String columns, String reason) {
        return "SELECT made.* FROM (FROM range(1) WHERE error(" + literal(reason) + ")) LEFT JOIN (" + columns
                + ") made ON true";
    }

    static String relation(String reason) {
        return "range(CASE WHEN getvariable('jarquet_defining') THEN 0 ELSE error(" + literal(reason) + ") END)";
    }
}
