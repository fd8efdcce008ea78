package io.jarquet.models.internal.sql;

/** Writes text into SQL so that it stays text. */
public final class SqlText {
    private SqlText() {}

    public static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    public static String identifier(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
