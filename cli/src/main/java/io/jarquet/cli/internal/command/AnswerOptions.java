package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.report.Gate;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The options of a command whose question is one report, and what it does with that. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class AnswerOptions {
    @Mixin
    LimitOption limit;

    @Mixin
    GateOptions gating;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    interface Question {
        void ask(Database database, Gate gate) throws IOException;
    }

    /** As the other {@code print}, for the whole corpus and with the usual number of rows. */
    int print(Address dataset, Terminal terminal, Function<Database, Report> question) throws IOException {
        return print(dataset, terminal, new Selection(List.of(), false), options.screenful(), question);
    }

    /** Prints the report that {@code question} makes for the open dataset, and returns the exit code. */
    int print(
            Address dataset, Terminal terminal, Selection selection, int screenful, Function<Database, Report> question)
            throws IOException {
        return ask(
                dataset,
                terminal,
                (database, gate) -> options.print(
                        database, request(gate, question.apply(database), selection, screenful), dataset, terminal));
    }

    /** Opens the dataset for a question that prints its own answer to a {@link #request}, and returns the exit code. */
    int ask(Address dataset, Terminal terminal, Question question) throws IOException {
        limit.check();
        return gating.run(gate -> options.ask(dataset, jdk, terminal, database -> question.ask(database, gate)));
    }

    Request request(Gate gate, Report report, Selection selection, int screenful) {
        return gating.guard(gate, new Request(List.of(report), selection, Map.of(), limit.rows(), screenful, false));
    }
}
