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

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "table, csv, json, markdown or parquet, and html for reports. "
                    + "The default follows the name of the -o file, or is table.")
    @Nullable
    Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file instead of standard output.")
    @Nullable
    Path output;

    @Mixin
    MemoryOptions memory;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    /** Puts one question to an open dataset. */
    interface Question {
        void ask(Database database) throws IOException;
    }

    Format format() {
        if (format != null) {
            return format;
        } else if (output != null && Format.isForeign(output.toString())) {
            throw new ParameterException(
                    spec.commandLine(),
                    output
                            + ": Jarquet does not write that format; name a .csv, .json, .parquet, .md, .html or .txt file, or give --format");
        }
        return output == null ? Format.TABLE : Format.ofFile(output.toString());
    }

    /** Opens the dataset with the chosen JDK. If the question is slow for want of an index, it says so. */
    void ask(Address dataset, JdkOption jdk, Terminal terminal, Question question) throws IOException {
        if (output != null) {
            OutputFile.check(dataset.local(), output);
        }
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
        int descriptor = output == null ? 1 : OutputFile.descriptorOf(output);
        if (output == null && format() == Format.TABLE && terminal.window().columns() > 0) {
            Screen screen = new Screen(terminal.bytesOut(), terminal.window().columns());
            content.writeTo(screen);
            if (screen.hasCut()) {
                new ResultPrinter(Format.TABLE, screen)
                        .prose("Cut to fit the window. To see it whole, add `| less -S`, or `--format csv`.");
            }
        } else if (output == null || descriptor == 1) {
            content.writeTo(terminal.bytesOut());
        } else if (descriptor == 2) {
            // Opened anew, a file behind it would be written at another position than the shell's.
            content.writeTo(terminal.bytesErr());
        } else {
            OutputFile.write(dataset == null ? null : dataset.local(), output, content);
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
