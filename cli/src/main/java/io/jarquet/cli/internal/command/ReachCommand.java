package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.linkage.Reach;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "jarquet reach DATASET TARGET (--from G:A:V | --class-path GLOB...) [OPTION...]",
        description = "Finds the public methods of a class path that can reach a method, each with a shortest path.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet reach corpus System#exit --from junit:junit:4.13.2",
            "  jarquet reach corpus JndiManager#lookup --class-path shop.war -o paths.csv"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReachCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(index = "1", paramLabel = "TARGET", description = "OWNER[#MEMBER], as uses takes it.")
    String target;

    @Option(
            names = "--from",
            paramLabel = "G:A:V",
            description = "List the methods of this artifact, and follow them through its dependencies.")
    @Nullable
    String artifact;

    @Mixin
    ClassPathOptions classPath;

    @Option(names = "--detail", description = "List every method of the class path that can reach it, public or not.")
    boolean detail;

    @Mixin
    AnswerOptions answer;

    ReachCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        var reach = new Reach(target, classPath.source(artifact, "--from G:A:V"), detail);
        return answer.print(dataset, terminal, database -> {
            String fault = reach.fault(database);
            if (fault != null) {
                throw new ParameterException(answer.spec.commandLine(), fault);
            }
            return reach.report(database);
        });
    }
}
