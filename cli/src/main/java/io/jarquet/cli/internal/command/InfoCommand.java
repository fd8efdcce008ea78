package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.status.InfoText;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.Dataset;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Shows a dataset's tables, rows, sizes, options and history.",
        footer = {"", "Example:", "  jarquet info corpus"})
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
final class InfoCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DATASET", description = "The folder that a scan wrote.")
    private Path folder;

    InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String text = Dataset.read(folder, dataset -> InfoText.of(dataset, Census.of(dataset.snapshot())));
        terminal.out().print(text);
        return ExitCode.DONE;
    }
}
