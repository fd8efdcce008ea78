package io.jarquet.cli.internal.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.ReportList;
import io.jarquet.queries.internal.report.ReportPrinter;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.page.HtmlReport;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
        customSynopsis = {"jarquet report DATASET [NAME...] [OPTION...]", "       jarquet report --list | --sql NAME"},
        description = "Prints ready-made statistics: a digest, the reports that are named, or all of them as HTML.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet report corpus",
            "  jarquet report corpus -o report.html",
            "  jarquet report corpus class-versions --latest --format csv",
            "  jarquet report corpus method-sizes --only 'org.apache.*' --param largest=3",
            "  jarquet report --sql method-sizes > mine.sql; jarquet report corpus mine.sql"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReportCommand implements Callable<Integer> {
    private static final int DIGEST_ROWS = 25;

    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "DATASET",
            description = "The folder that a scan wrote, as a path or a URI.")
    @Nullable
    Address dataset;

    @Parameters(index = "1..*", paramLabel = "NAME", description = "A report's name, or a .sql file of your own.")
    List<String> names = new ArrayList<>();

    @Option(names = "--list", description = "List the reports and their questions, by section.")
    boolean list;

    @Option(names = "--sql", paramLabel = "NAME", description = "Print a report's SQL, to copy and change.")
    @Nullable
    String sqlOf;

    @Mixin
    SelectionOptions archives;

    @Mixin
    LimitOption limit;

    @Option(names = "--param", paramLabel = "KEY=VALUE", description = "Set a report's parameter.")
    Map<String, String> parameters = new LinkedHashMap<>();

    @Mixin
    DetailOptions detail;

    @Mixin
    GateOptions gating;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (list) {
            if (sqlOf != null || options.format() == Format.HTML || options.format() == Format.PARQUET) {
                throw usage("--list takes only --format table, csv, json or markdown");
            }
            options.write(dataset, terminal, out -> ReportList.print(ReportLibrary.all(), options.format(), out));
        } else if (sqlOf != null) {
            String sql = find(sqlOf).script().text();
            options.write(dataset, terminal, out -> out.write(sql.getBytes(UTF_8)));
        } else if (dataset == null) {
            throw usage("name a DATASET, or give --list or --sql NAME");
        } else {
            Address folder = dataset;
            Request request = request();
            return gating.run(gate -> run(folder, gating.guard(gate, request)));
        }
        return ExitCode.DONE;
    }

    private Request request() {
        limit.check();
        Format format = options.format();
        if (format.isData() && names.size() != 1) {
            throw usage(format + " holds exactly one report; name one of `jarquet report --list`");
        } else if (detail.isWanted() && names.isEmpty()) {
            throw usage("--detail needs the NAME of a report");
        }
        List<Report> reports = names.stream().distinct().map(this::find).toList();
        int screenful = options.screenful();
        if (names.isEmpty() && format == Format.HTML) {
            reports = ReportLibrary.all();
        } else if (names.isEmpty()) {
            reports = ReportLibrary.digest();
            screenful = DIGEST_ROWS;
        }
        try {
            reports = reports.stream().map(detail::applyTo).toList();
            return new Request(
                    reports,
                    archives.selection(),
                    parameters,
                    limit.rows(),
                    detail.screenful(screenful),
                    names.isEmpty());
        } catch (JarquetException e) {
            throw usage(String.valueOf(e.getMessage()));
        }
    }

    /** A name that is not a report's is wrong usage, but a fault in a file is a failure. */
    private Report find(String name) {
        try {
            return ReportLibrary.find(name);
        } catch (JarquetException e) {
            throw ReportLibrary.isFile(name) ? e : usage(String.valueOf(e.getMessage()));
        }
    }

    private void run(Address folder, Request request) throws IOException {
        options.ask(folder, jdk, terminal, database -> {
            if (options.format() == Format.HTML) {
                options.write(folder, terminal, out -> HtmlReport.write(database, request, out, terminal::complain));
                return;
            }
            try (ReportRun run = ReportRun.of(database, request)) {
                options.write(folder, terminal, out -> print(run, out));
            }
        });
    }

    private void print(ReportRun run, OutputStream out) throws IOException {
        ReportPrinter printer = new ReportPrinter(options.format(), out, terminal::complain);
        printer.print(run, names.isEmpty());
        if (names.isEmpty()) {
            printer.remark("This is a digest. `jarquet report --list` names every report, `jarquet report DATASET NAME`"
                    + " runs one, and -o report.html puts them all on a page with charts.");
        }
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
