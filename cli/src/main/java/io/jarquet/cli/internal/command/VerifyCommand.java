package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.index.IndexStatus;
import io.jarquet.cli.internal.status.Words;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.upkeep.Verification;
import io.jarquet.queries.internal.render.TerminalText;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet verify DATASET [OPTION...]",
        sortOptions = false,
        description = "Checks a dataset's files, their checksums and the references between its tables.",
        footer = {
            "",
            "It changes nothing, and exits with 1 if it finds damage.",
            "",
            "Example:",
            "  jarquet verify corpus"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    private String folder;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Address dataset = Address.parse(folder);
        Storage storage = dataset.storage();
        Verification found = Verification.run(storage);
        found.leftovers().forEach(terminal::complain);
        found.damage().forEach(line -> terminal.out().println(TerminalText.escape(line)));
        if (!found.damage().isEmpty()) {
            terminal.out().flush();
            terminal.complain(storage.name() + ": the dataset is damaged; " + found.remedy());
            return ExitCode.FAILED;
        }
        List<String> ofIndex = IndexStatus.damagedFiles(dataset.index());
        if (!ofIndex.isEmpty()) {
            ofIndex.forEach(path ->
                    terminal.out().println(TerminalText.escape(path) + ": is missing, or not as it was written"));
            terminal.out().flush();
            terminal.complain(storage.name() + ": the tables are sound, but the index is damaged; `jarquet index "
                    + Words.shellWord(storage.name()) + "` mends it");
            return ExitCode.FAILED;
        }
        terminal.out()
                .println("%s is sound: %s.".formatted(Words.shellWord(storage.name()), Words.extent(found.manifest())));
        return ExitCode.DONE;
    }
}
