package io.jarquet.cli.internal.command;

/** What the process returns. */
final class ExitCode {
    /** The command did its work, even if some inputs were bad. */
    static final int DONE = 0;

    static final int FAILED = 1;
    static final int WRONG_USAGE = 2;

    /** The command found what it was asked to fail on, as by {@code --strict} or {@code --fail-on-rows}. */
    static final int STRICT = 3;

    /** What a shell reports for a process that Ctrl-C has ended. */
    static final int INTERRUPTED = 130;

    private ExitCode() {}
}
