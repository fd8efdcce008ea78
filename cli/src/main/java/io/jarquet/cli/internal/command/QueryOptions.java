package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.status.IndexText;
import io.jarquet.cli.internal.status.QuestionProgress;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.output.OutputFile;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.render.Screen;
import io.jarquet.queries.internal.report.ReportPrinter;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.web.internal.page.HtmlReport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The options of every command that prints the results of queries. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class QueryOptions {
    private static final Duration SLOW = Duration.ofSeconds(3);
    private static final int SCREEN_ROWS = 50;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "table, csv, json, markdown or parquet, and for all but sql also html. "
                    + "The default follows the name of the -o file, or is table.")
    @Nullable
    Format format;

    @Mixin
    OutputOption output;

    @Mixin
    MemoryOptions memory;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    /** Puts one question to an open dataset. */
    interface Question {
        void ask(Database database) throws IOException;
    }

    Format format() {
        Path file = output.file;
        if (format != null) {
            return format;
        } else if (file != null && Format.isForeign(file.toString())) {
            throw new ParameterException(
                    spec.commandLine(),
                    file
                            + ": Jarquet does not write that format; name a .csv, .json, .parquet, .md, .html or .txt file, or give --format");
        }
        return file == null ? Format.TABLE : Format.ofFile(file.toString());
    }

    /** Returns the most rows of a list that suit the format when the user sets no limit, where 0 is all. */
    int screenful() {
        return format().isData() ? 0 : format() == Format.HTML ? HtmlReport.ROWS : SCREEN_ROWS;
    }

    /** Opens the dataset with the chosen JDK. If the question is slow for want of an index, it says so. */
    void ask(Address dataset, JdkOption jdk, Terminal terminal, Question question) throws IOException {
        output.check(dataset);
        long started = System.nanoTime();
        try (Database database = memory.open(dataset)) {
            database.jdk().choose(jdk.home);
            database.jdk().allowEarlier();
            try (var unused = new QuestionProgress(terminal, database)) {
                question.ask(database);
            }
            String fault = database.whyNotIndexed();
            if (fault != null && System.nanoTime() - started - database.jdk().readingNanos() > SLOW.toNanos()) {
                terminal.out().flush();
                terminal.complain(IndexText.hint(fault, dataset));
            }
        }
    }

    /** Runs a question that is a report, and writes its answer in the chosen format. */
    void print(Database database, Request request, Address dataset, Terminal terminal) throws IOException {
        if (format() == Format.HTML) {
            write(dataset, terminal, out -> HtmlReport.write(database, request, out, terminal::complain));
            return;
        }
        try (ReportRun run = ReportRun.of(database, request)) {
            write(dataset, terminal, out -> new ReportPrinter(format(), out, terminal::complain).print(run, false));
        }
    }

    void write(@Nullable Address dataset, Terminal terminal, OutputFile.Content content) throws IOException {
        if (output.file == null && format() == Format.TABLE && terminal.window().columns() > 0) {
            Screen screen = new Screen(terminal.bytesOut(), terminal.window().columns());
            content.writeTo(screen);
            if (screen.hasCut()) {
                new ResultPrinter(Format.TABLE, screen)
                        .prose("Cut to fit the window. To see it whole, add `| less -S`, or `--format csv`.");
            }
        } else {
            output.write(dataset, terminal, content);
        }
    }

    static final class FormatName implements ITypeConverter<Format> {
        @Override
        public Format convert(String name) {
            return Arrays.stream(Format.values())
                    .filter(format -> format.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException(
                            "'" + name + "' is not one of " + Arrays.toString(Format.values())));
        }
    }
}
