package io.jarquet.cli.internal.command;

import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Review;
import io.jarquet.schema.JarquetException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that lead from a count to the code behind it. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class DetailOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(names = "--detail", description = "List the sites or classes behind the figures, with their archives.")
    boolean detail;

    @Option(
            names = "--sample",
            paramLabel = "N",
            description = "List N of them, drawn alike from any scan of the same jars.")
    @Nullable
    Integer sample;

    @Option(names = "--seed", paramLabel = "S", description = "Draw another sample. The default is 0.")
    @Nullable
    Long seed;

    @Option(names = "--per-library", description = "Draw the sample from each library.")
    boolean perLibrary;

    @Option(names = "--context", paramLabel = "N", description = "List the sites with N instructions on each side.")
    @Nullable
    Integer context;

    boolean isWanted() {
        return detail || sample != null || context != null;
    }

    /** Returns the report as it is, or its detail if that is wanted. */
    Report applyTo(Report report) {
        if (sample == null && (seed != null || perLibrary)) {
            throw new ParameterException(
                    spec.commandLine(), (perLibrary ? "--per-library" : "--seed") + " needs --sample N");
        }
        try {
            Review.Sample drawn =
                    sample == null ? null : new Review.Sample(sample, seed == null ? 0 : seed, perLibrary);
            return isWanted() ? report.inDetail(new Review(drawn, context)) : report;
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    /** A sample is never cut to fit the screen, since what is left would be no sample. */
    int screenful(int usual) {
        return sample == null ? usual : 0;
    }
}
