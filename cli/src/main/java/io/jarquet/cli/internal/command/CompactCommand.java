package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.status.AgeText;
import io.jarquet.cli.internal.status.IndexText;
import io.jarquet.cli.internal.status.Words;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.upkeep.Compaction;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet compact DATASET [OPTION...]",
        sortOptions = false,
        description = "Joins a dataset's small files, and drops the classes that no longer occur.",
        footer = {
            "",
            "No query's answer changes. An index that is there is brought up to date.",
            "",
            "Example:",
            "  jarquet compact corpus"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the required fields.
final class CompactCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    private String folder;

    @Mixin
    private final MemoryOptions memory = new MemoryOptions();

    CompactCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Address dataset = Address.parse(folder);
        Storage storage = dataset.storage();
        var control = new Compaction.Control();
        Compaction done;
        try (var unused = new GracefulStop(control::stop, control::abandon)) {
            done = Compaction.run(storage, control);
        } catch (CancellationException e) {
            return ExitCode.INTERRUPTED;
        }
        String name = Words.shellWord(storage.name());
        if (done.after().commit() == done.before().commit()) {
            terminal.out().println("%s is already compact: %s.".formatted(name, Words.extent(done.after())));
        } else {
            terminal.out()
                    .println("Compacted %s from %s to %s, dropping %s that no longer occurred."
                            .formatted(
                                    name,
                                    Words.extent(done.before()),
                                    Words.extent(done.after()),
                                    Words.count(done.droppedClasses(), "class", "classes")));
        }
        if (done.after().formatVersion() != done.before().formatVersion()) {
            terminal.out().print(AgeText.upgraded(done.before().formatVersion()));
            terminal.out().flush();
        }
        if (dataset.index().readManifest() != null) {
            if (dataset.local() == null) {
                terminal.out().print(IndexText.remote(dataset));
            } else {
                new Indexing(terminal, memory).runAfterWriting(dataset);
            }
        }
        return ExitCode.DONE;
    }
}
