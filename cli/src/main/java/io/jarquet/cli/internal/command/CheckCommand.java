package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.linkage.Check;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet check DATASET (G:A:V | --class-path GLOB...) [OPTION...]",
        description = "Links a class path as the JVM would, without running it, and says what would fail.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet check corpus org.example:shop:1.0 --replace commons-io:commons-io:2.6",
            "  jarquet check corpus --class-path app.jar 'lib/*.jar' --reachable",
            "  jarquet check corpus --class-path shop.war --jdk /opt/jdk-25 --fail-on-rows"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "G:A:V",
            description = "An artifact, with the dependencies that Maven gives it.")
    @Nullable
    String artifact;

    @Mixin
    ClassPathOptions classPath;

    @Option(
            names = "--replace",
            paramLabel = "G:A:V",
            description = "Show only what this version of a library would newly break. Repeat it for more.")
    List<String> replacements = new ArrayList<>();

    @Option(names = "--reachable", description = "Keep what the code of the artifact, or of the first glob, can reach.")
    boolean reachable;

    @Option(names = "--detail", description = "List each class and target, not only each cause.")
    boolean detail;

    @Mixin
    AnswerOptions answer;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        var check = new Check(
                classPath.source(artifact, "G:A:V"),
                replacements.stream().map(classPath::coordinates).toList(),
                reachable,
                detail);
        return answer.print(dataset, terminal, check::report);
    }
}
