package io.jarquet.queries.internal.render;

/** Writes text into a command line so that it stays text. */
public final class ShellText {
    private ShellText() {}

    /** Returns the text as one word of a POSIX shell. */
    public static String word(String text) {
        return text.matches("[\\w./:@%+=,-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** Returns a path as one word that no command takes for an option. */
    public static String path(String path) {
        return word(path.startsWith("-") ? "./" + path : path);
    }
}
