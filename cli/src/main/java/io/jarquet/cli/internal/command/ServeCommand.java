package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.web.internal.server.Server;
import io.jarquet.web.internal.work.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "jarquet serve DATASET [OPTION...]",
        description = "Serves an explorer of the dataset to a browser, and prints its address.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet serve corpus",
            "  jarquet serve corpus --host 0.0.0.0 --allow-host jars.example.org"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ServeCommand implements Callable<Integer> {
    private static final String MEMORY_LIMIT = "2GB";
    private static final int HIGHEST_PORT = 65535;

    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port, or 0 for any that is free. The default is 8417.")
    int port = 8417;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on. The default is 127.0.0.1. Beyond loopback, whoever reaches it can"
                    + " read the dataset, and the SQL console is off.")
    String host = "127.0.0.1";

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            description = "A host name by which readers reach the server. Repeat it for more.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long a script in the SQL console may run. The default is 60.")
    int seconds = 60;

    @Mixin
    JdkOption jdk;

    @Mixin
    MemoryOptions memory;

    ServeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Runs until the process is told to end, when the database removes its own scratch files. */
    @Override
    public Integer call() {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new ParameterException(spec.commandLine(), "--port must be from 0 to " + HIGHEST_PORT);
        } else if (seconds < 1) {
            throw new ParameterException(spec.commandLine(), "--time-limit must be at least 1");
        } else if (host.isBlank()) {
            throw new ParameterException(spec.commandLine(), "--host needs an address");
        }
        Settings settings = new Settings(
                dataset,
                jdk.home,
                Objects.requireNonNullElse(memory.memoryLimit, MEMORY_LIMIT),
                memory.spillFolder,
                Duration.ofSeconds(seconds));
        try (Server server = Server.start(settings, host.strip(), port, names, terminal::complain)) {
            terminal.out().append(server.address()).append('\n').flush();
            terminal.err()
                    .println("Open that address in a browser. Ctrl-C stops the server."
                            + (server.hasConsole()
                                    ? ""
                                    : " Whoever reaches it can read the dataset, and the SQL console is off."));
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.DONE;
    }
}
