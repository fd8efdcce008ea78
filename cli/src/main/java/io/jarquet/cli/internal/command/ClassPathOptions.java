package io.jarquet.cli.internal.command;

import io.jarquet.queries.internal.linkage.Source;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The option of the commands that ask about a class path. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ClassPathOptions {
    @Option(
            names = "--class-path",
            paramLabel = "GLOB",
            arity = "1..*",
            description =
                    "The archives with these paths, in this order. * is any text. A war or a Spring Boot jar brings its libraries.")
    List<String> globs = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    /** Takes the artifact that the user named instead, and how the command spells that argument. */
    Source source(@Nullable String artifact, String spelling) {
        if (globs.isEmpty() == (artifact == null)) {
            throw new ParameterException(spec.commandLine(), "give either " + spelling + " or --class-path GLOB...");
        }
        return artifact == null ? new Source.Globs(globs) : new Source.Artifact(coordinates(artifact));
    }

    Coordinates coordinates(String text) {
        try {
            return Coordinates.parse(text);
        } catch (JarquetException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
