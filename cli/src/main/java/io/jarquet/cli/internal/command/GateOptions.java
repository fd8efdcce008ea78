package io.jarquet.cli.internal.command;

import io.jarquet.cli.internal.terminal.OutputFailure;
import io.jarquet.queries.internal.report.Gate;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options with which a question's rows decide its exit code. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class GateOptions {
    @Option(names = "--fail-on-rows", description = "Print every row, and exit with 3 if there is one.")
    boolean failsOnRows;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Leave out the rows that are in this file: an earlier result, as CSV or JSON.")
    @Nullable
    Path baseline;

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    /** A question that puts its request through {@link #guard}, or its query through {@link Gate#pass}. */
    interface Question {
        void ask(Gate gate) throws IOException;
    }

    boolean isSet() {
        return failsOnRows || baseline != null;
    }

    /** Asks the question, and returns the exit code. */
    int run(Question question) throws IOException {
        Gate gate = new Gate(failsOnRows, baseline);
        try {
            question.ask(gate);
        } catch (OutputFailure e) {
            // A reader that has had enough, as `head` has, must not turn a failure into a pass.
            if (!e.isClosedPipe() || !gate.hasFailed()) {
                throw e;
            }
        }
        return gate.hasFailed() ? ExitCode.STRICT : ExitCode.DONE;
    }

    /** As {@link Gate#guard}, where a request that cannot be guarded is wrong usage. */
    Request guard(Gate gate, Request request) {
        try {
            return gate.guard(request);
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
