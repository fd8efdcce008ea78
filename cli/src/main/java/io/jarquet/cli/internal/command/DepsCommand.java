package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.deps.Deps;
import io.jarquet.queries.internal.deps.Tree;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportPrinter;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "jarquet deps DATASET G:A[:V] [--reverse] [OPTION...]",
        description = "Shows what a project gets with a release, as Maven resolves it, or who ends up with a library.",
        sortOptions = false,
        footer = {
            "",
            "It prints a tree, or rows if a --format is named.",
            "",
            "Examples:",
            "  jarquet deps corpus org.apache.maven:maven-core:3.8.7",
            "  jarquet deps corpus 'commons-io:commons-io:(,2.14)' --reverse --latest"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class DepsCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(
            index = "1",
            paramLabel = "G:A[:V]",
            description = "V may be a range. Of several versions the latest is meant, and with --reverse all of them.")
    String name;

    @Option(names = "--reverse", description = "List the releases that bring it in, and by which chain.")
    boolean reverse;

    @Mixin
    SelectionOptions archives;

    @Mixin
    AnswerOptions answer;

    DepsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Coordinates coordinates = coordinates();
        Selection selection = archives.selection();
        if (!reverse && selection.describe() != null) {
            throw new ParameterException(
                    spec.commandLine(), "--only, --latest and --since choose among dependents, so they need --reverse");
        }
        int screenful = reverse ? answer.options.screenful() : 0;
        return answer.ask(dataset, terminal, (database, gate) -> {
            Report report = reverse ? Deps.reverse(coordinates) : Deps.of(database, coordinates);
            print(database, answer.request(gate, report, selection, screenful));
        });
    }

    private Coordinates coordinates() {
        try {
            return Coordinates.parse(name);
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private void print(Database database, Request request) throws IOException {
        QueryOptions options = answer.options;
        // What a baseline leaves of a tree is no tree.
        if (reverse || options.format() != Format.TABLE || options.format != null || answer.gating.baseline != null) {
            options.print(database, request, dataset, terminal);
            return;
        }
        try (ReportRun run = ReportRun.of(database, request)) {
            options.write(
                    dataset,
                    terminal,
                    out -> new ReportPrinter(Format.TABLE, out, terminal::complain)
                            .drawingWith(Tree::draw)
                            .print(run, false));
        }
    }
}
