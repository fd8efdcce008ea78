package io.jarquet.cli.internal.startup;

import io.jarquet.cli.internal.command.Commands;
import io.jarquet.cli.internal.terminal.Terminal;
import java.net.URISyntaxException;
import java.nio.file.Path;

/** Runs the common commands on this module's own jar, so that the JVM can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes a folder to work in. */
    public static void main(String[] args) throws URISyntaxException {
        Path jar = Path.of(Rehearsal.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String dataset = Path.of(args[0], "dataset").toString();
        Terminal terminal = Terminal.ofProcess();
        Commands.run(terminal, "scan", jar.toString(), "-o", dataset);
        Commands.run(terminal, "sql", dataset, "FROM archives");
        Commands.run(terminal, "report", dataset, "class-versions");
        Commands.run(terminal, "show", dataset, Rehearsal.class.getName());
    }
}
