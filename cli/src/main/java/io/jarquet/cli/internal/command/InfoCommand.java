package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.cli.internal.status.IndexText;
import io.jarquet.cli.internal.status.InfoText;
import io.jarquet.cli.internal.status.Words;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.manifest.Inventory;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.queries.internal.lock.CorpusFiles;
import io.jarquet.queries.internal.lock.LockList;
import io.jarquet.queries.internal.report.Coverage;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet info DATASET [OPTION...]",
        sortOptions = false,
        description = "Shows a dataset's tables, rows, sizes, options and history.",
        footer = {"", "Examples:", "  jarquet info corpus", "  jarquet info corpus --lock > corpus.lock"})
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
final class InfoCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    private String folder;

    @Option(
            names = "--lock",
            description = "Print a list of the corpus's files with their SHA-256s, which fetch takes.")
    private boolean lock;

    InfoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Address dataset = Address.parse(folder);
        Storage storage = dataset.storage();

        if (lock) {
            return printLock(storage);
        }
        String text = ManifestFile.withLatest(storage, manifest -> {
            Inventory.of(storage, manifest).requireWhole();
            return InfoText.of(storage, manifest, IndexText.of(IndexStatus.of(manifest, dataset.index()), dataset));
        });
        terminal.out().print(text);
        return ExitCode.DONE;
    }

    private int printLock(Storage storage) {
        LockList list = ManifestFile.withLatest(storage, manifest -> {
            Inventory.of(storage, manifest).requireWhole();
            if (manifest.hasUnfinishedScan()) {
                terminal.complain(Coverage.UNFINISHED);
            }
            return LockList.of(CorpusFiles.of(new Snapshot(storage, manifest.tables())));
        });
        list.lines().forEach(line -> terminal.out().append(line).append('\n'));
        if (list.omitted() > 0) {
            terminal.complain(Words.count(list.omitted(), "file", "files")
                    + " cannot be fetched, so the list does not rebuild this corpus; its last lines say why");
        }
        return ExitCode.DONE;
    }
}
