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
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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
    private static final int SCREEN_ROWS = 50;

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

    @Option(names = "--limit", paramLabel = "N", description = "Keep the first N rows; 0 keeps all.")
    @Nullable
    Integer limit;

    @Mixin
    GateOptions gating;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    DepsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Coordinates coordinates = coordinates();
        Selection selection = archives.selection();
        if (limit != null && limit < 0) {
            throw new ParameterException(spec.commandLine(), "--limit cannot be negative");
        } else if (!reverse && selection.describe() != null) {
            throw new ParameterException(
                    spec.commandLine(), "--only, --latest and --since choose among dependents, so they need --reverse");
        }
        int screenful = reverse && !options.format().isData() ? SCREEN_ROWS : 0;
        return gating.run(gate -> options.ask(dataset, jdk, terminal, database -> {
            Report report = reverse ? Deps.reverse(coordinates) : Deps.of(database, coordinates);
            print(
                    database,
                    gating.guard(gate, new Request(List.of(report), selection, Map.of(), limit, screenful, false)));
        }));
    }

    private Coordinates coordinates() {
        try {
            return Coordinates.parse(name);
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private void print(Database database, Request request) throws IOException {
        // What a baseline leaves of a tree is no tree.
        if (reverse || options.format() != Format.TABLE || options.format != null || gating.baseline != null) {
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
