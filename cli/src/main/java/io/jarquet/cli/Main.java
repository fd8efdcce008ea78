package io.jarquet.cli;

import io.jarquet.cli.internal.command.Commands;
import io.jarquet.cli.internal.startup.Surroundings;
import io.jarquet.cli.internal.terminal.Terminal;

/** The {@code jarquet} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Surroundings.settle();
        System.exit(Commands.run(Terminal.ofProcess(), args));
    }
}
