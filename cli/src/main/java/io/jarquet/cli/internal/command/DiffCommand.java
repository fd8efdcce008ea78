package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.diff.Diff;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Compares the public API of two releases, and says what breaks and who in the corpus uses it.",
        customSynopsis = "jarquet diff DATASET G:A:V1 G:A:V2 [OPTION...]",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet diff corpus commons-io:commons-io:2.5 commons-io:commons-io:2.22.0",
            "  jarquet diff corpus junit:junit:4.12 junit:junit:4.13.2 --breaking --detail"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class DiffCommand implements Callable<Integer> {
    private static final int PAGE_ROWS = 5000;

    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(
            index = "1",
            paramLabel = "G:A:V1",
            description = "The old release. A range means its highest, and :CLASSIFIER may follow.")
    String before;

    @Parameters(index = "2", paramLabel = "G:A:V2", description = "The new release.")
    String after;

    @Option(names = "--detail", description = "List each class of the corpus that uses what was removed or changed.")
    boolean detail;

    @Option(
            names = "--breaking",
            description = "Keep only the changes, or in detail the uses, that break binaries or sources.")
    boolean breaking;

    @Mixin
    SelectionOptions users;

    @Mixin
    AnswerOptions answer;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        for (String release : List.of(before, after)) {
            String fault = Diff.fault(release);
            if (fault != null) {
                throw new ParameterException(spec.commandLine(), fault);
            }
        }
        Selection selection = users.selection();
        int screenful = answer.options.format() == Format.HTML ? PAGE_ROWS : 0;
        return answer.ask(dataset, terminal, (database, gate) -> {
            try (Diff diff = Diff.between(database, before, after)) {
                Report report = diff.report(breaking);
                Request request = answer.request(gate, detail ? report.inDetail() : report, selection, screenful);
                answer.options.print(database, request, dataset, terminal);
            }
        });
    }
}
