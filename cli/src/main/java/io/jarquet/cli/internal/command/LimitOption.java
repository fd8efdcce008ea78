package io.jarquet.cli.internal.command;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option with which every question cuts its result. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class LimitOption {
    @Option(names = "--limit", paramLabel = "N", description = "Keep the first N rows of a result; 0 keeps all.")
    private @Nullable Integer rows;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    void check() {
        if (rows != null && rows < 0) {
            throw new ParameterException(spec.commandLine(), "--limit cannot be negative");
        }
    }

    /** Returns the rows to keep, where 0 is all, or null if the user left that to the question. */
    @Nullable
    Integer rows() {
        return rows;
    }
}
