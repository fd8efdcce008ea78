package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.cli.internal.status.IndexText;
import io.jarquet.cli.internal.status.InfoText;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.manifest.Inventory;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.storage.Storage;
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

    @Parameters(paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    private String folder;

    InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Address dataset = Address.parse(folder);
        Storage storage = dataset.storage();
        String text = ManifestFile.withLatest(storage, manifest -> {
            Inventory.of(storage, manifest).requireWhole();
            return InfoText.of(storage, manifest, IndexText.of(IndexStatus.of(manifest, dataset.index()), dataset));
        });
        terminal.out().print(text);
        return ExitCode.DONE;
    }
}
