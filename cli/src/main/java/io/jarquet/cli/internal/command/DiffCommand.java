package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.diff.Diff;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.report.ReportPrinter;
import java.io.IOException;
import java.io.OutputStream;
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
        description = "Compares the public API of two releases, and says who in the corpus uses what went or changed.",
        customSynopsis = "jarquet diff DATASET G:A:V1 G:A:V2 [OPTION...]",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet diff corpus commons-io:commons-io:2.5 commons-io:commons-io:2.22.0",
            "  jarquet diff corpus junit:junit:4.12 junit:junit:4.13.2 --detail -o users.csv"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class DiffCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(index = "1", paramLabel = "G:A:V1", description = "The old release. :CLASSIFIER may follow.")
    String before;

    @Parameters(index = "2", paramLabel = "G:A:V2", description = "The new release.")
    String after;

    @Option(names = "--detail", description = "List each class of the corpus that uses what was removed or changed.")
    boolean detail;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    DiffCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        for (String release : List.of(before, after)) {
            if (!Diff.isCoordinates(release)) {
                throw new ParameterException(
                        spec.commandLine(), "'" + release + "' is not GROUP:ARTIFACT:VERSION[:CLASSIFIER]");
            }
        }
        if (options.format() == Format.HTML) {
            throw new ParameterException(
                    spec.commandLine(), "html is for reports; diff takes table, csv, json, markdown or parquet");
        }
        options.ask(dataset, jdk, terminal, database -> {
            try (Diff diff = Diff.between(database, before, after)) {
                options.write(dataset, terminal, out -> print(diff, out));
            }
        });
        return ExitCode.DONE;
    }

    private void print(Diff diff, OutputStream out) throws IOException {
        var rows = new ResultPrinter(options.format(), out);
        rows.print(diff.session(), diff.query(detail));
        if (!options.format().isData()) {
            rows.line("");
        }
        var remarks = new ReportPrinter(options.format(), out, terminal::complain);
        for (String remark : diff.remarks()) {
            remarks.remark(remark);
        }
    }
}
