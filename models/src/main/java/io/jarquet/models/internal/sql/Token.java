package io.jarquet.models.internal.sql;

/**
 * A piece of SQL other than space and comments.
 *
 * @param text a symbol, or a word, quoted name or plain string in lower case and without its quotes
 * @param start the offset in the script
 * @param end the offset after its last character
 */
public record Token(Kind kind, String text, int start, int end) {
    public enum Kind {
        WORD,
        QUOTED_NAME,
        STRING,
        SYMBOL
    }

    /** Returns whether this is the keyword or symbol {@code expected}. */
    public boolean is(String expected) {
        return (kind == Kind.WORD || kind == Kind.SYMBOL) && text.equals(expected);
    }
}
