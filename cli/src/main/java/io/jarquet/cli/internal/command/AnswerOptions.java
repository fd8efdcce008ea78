package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What the commands that ask about a class path do with their one report. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class AnswerOptions {
    private static final int SCREEN_ROWS = 50;

    @Option(names = "--limit", paramLabel = "N", description = "Keep the first N rows; 0 keeps all.")
    @Nullable
    Integer limit;

    @Mixin
    GateOptions gating;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    /** Prints the report that {@code question} makes for the open dataset, and returns the exit code. */
    int print(Address dataset, Terminal terminal, Function<Database, Report> question) throws IOException {
        if (limit != null && limit < 0) {
            throw new ParameterException(spec.commandLine(), "--limit cannot be negative");
        }
        int screenful = options.format().isData() ? 0 : SCREEN_ROWS;
        return gating.run(gate -> options.ask(dataset, jdk, terminal, database -> {
            List<Report> reports = List.of(question.apply(database));
            Request request = gating.guard(
                    gate, new Request(reports, new Selection(List.of(), false), Map.of(), limit, screenful, false));
            options.print(database, request, dataset, terminal);
        }));
    }
}
