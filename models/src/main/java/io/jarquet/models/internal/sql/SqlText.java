package io.jarquet.models.internal.sql;

/** Writes text into SQL so that it stays text. */
public final class SqlText {
    private SqlText() {}

    /** A name or string from a class file may hold a NUL, which DuckDB would take for the end of the SQL. */
    public static String literal(String text) {
        String quoted = "'" + text.replace("'", "''") + "'";
        return text.indexOf(0) < 0 ? quoted : "(" + quoted.replace("\0", "' || chr(0) || '") + ")";
    }

    public static String identifier(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
