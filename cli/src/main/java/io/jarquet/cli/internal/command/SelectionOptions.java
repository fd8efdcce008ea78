package io.jarquet.cli.internal.command;

import io.jarquet.queries.internal.report.Selection;
import io.jarquet.queries.internal.report.Since;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that choose the archives which a question sees. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class SelectionOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--only",
            paramLabel = "G:A",
            // A comma inside a range, or between its intervals, parts nothing.
            split = ",(?![^\\[(:]*[\\])])(?!\\s*[\\[(])",
            splitSynopsisLabel = ",",
            description = "Count only these libraries: G, G:A or G:A:V, where * is any text and V may be a range.")
    List<String> only = new ArrayList<>();

    @Option(names = "--latest", description = "Count only the latest version of each library.")
    boolean latest;

    @Option(
            names = "--since",
            paramLabel = "SCAN|DATE",
            description = "Count only what arrived after a scan (its number, or previous), or since a date in UTC.")
    @Nullable
    String since;

    Selection selection() {
        try {
            return new Selection(only, latest, since == null ? null : new Since(since));
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
