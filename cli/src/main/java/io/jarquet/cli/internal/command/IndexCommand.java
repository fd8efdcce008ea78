package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet index DATASET [OPTION...]",
        description = {
            "Brings a dataset's index up to date, which makes questions quick.",
            "A scan does this too. It reads no jar, goes on where it was stopped, and mends what is damaged."
        },
        sortOptions = false,
        footer = {
            "",
            "No answer changes, and DATASET/index can be deleted at any time.",
            "",
            "Example:",
            "  jarquet index corpus"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class IndexCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Mixin
    MemoryOptions memory;

    IndexCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        new Indexing(terminal, memory).run(dataset);
        return ExitCode.DONE;
    }
}
