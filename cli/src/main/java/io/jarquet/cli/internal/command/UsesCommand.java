package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.engine.Database;
import io.jarquet.queries.internal.html.HtmlReport;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportPrinter;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.queries.internal.uses.Target;
import io.jarquet.queries.internal.uses.Uses;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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
        customSynopsis = "jarquet uses DATASET OWNER[#MEMBER] [OPTION...]",
        description = "Finds who uses a class, a package or a member, through subtypes too.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet uses corpus java.lang.Thread#stop --detail",
            "  jarquet uses corpus 'java.lang.Integer#<init>(I)' --latest",
            "  jarquet uses corpus 'sun.misc.Unsafe#get*'",
            "  jarquet uses corpus javax.xml.bind --format csv"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class UsesCommand implements Callable<Integer> {
    private static final int SCREEN_ROWS = 50;

    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote.")
    Path dataset;

    @Parameters(
            index = "1",
            paramLabel = "OWNER[#MEMBER]",
            description = "A class or package, and a member's name with or without a descriptor. * is any text.")
    String name;

    @Option(names = "--detail", description = "List each site with its archive, class, method and line.")
    boolean detail;

    @Option(
            names = "--embedded",
            description = "Also say which sites are in copies of another library. This is slower.")
    boolean embedded;

    @Option(
            names = "--only",
            paramLabel = "G:A",
            split = ",",
            description = "Count only the uses in these libraries, each as G, G:A or G:A:V, where * is any text.")
    List<String> only = new ArrayList<>();

    @Option(names = "--latest", description = "Count only the highest version of each library.")
    boolean latest;

    @Option(names = "--limit", paramLabel = "N", description = "Keep the first N rows; 0 keeps all.")
    @Nullable
    Integer limit;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    UsesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (limit != null && limit < 0) {
            throw new ParameterException(spec.commandLine(), "--limit cannot be negative");
        }
        Target target;
        Selection selection;
        try {
            target = Target.parse(name);
            selection = new Selection(only, latest);
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
        try (Database database = options.open(dataset)) {
            database.jdk().choose(jdk.home);
            Report report = new Uses(target, embedded).report(database);
            int screenful = options.format().isData() ? 0 : SCREEN_ROWS;
            List<Report> reports = List.of(detail ? report.inDetail() : report);
            print(database, new Request(reports, selection, Map.of(), limit, screenful, false));
        }
        return ExitCode.DONE;
    }

    private void print(Database database, Request request) throws IOException {
        Format format = options.format();
        if (format == Format.HTML) {
            options.write(dataset, terminal, out -> HtmlReport.write(database, request, out, terminal::complain));
            return;
        }
        try (ReportRun run = ReportRun.of(database, request)) {
            options.write(
                    dataset, terminal, out -> new ReportPrinter(format, out, terminal::complain).print(run, false));
        }
    }
}
