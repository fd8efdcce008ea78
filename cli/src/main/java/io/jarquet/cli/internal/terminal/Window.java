package io.jarquet.cli.internal.terminal;

/**
 * What the launcher has found out about the streams, which Java cannot tell for itself.
 *
 * @param columns the width of standard output, or 0 if it is no terminal
 * @param isErrInteractive whether a person is watching standard error
 * @param isOwn whether these are the process's own streams, so that a line editor may try to take them over
 */
public record Window(int columns, boolean isErrInteractive, boolean isOwn) {
    public static final Window NONE = new Window(0, false, false);

    static Window ofProcess() {
        return new Window(Integer.getInteger("jarquet.columns", 0), Boolean.getBoolean("jarquet.interactive"), true);
    }
}
