package io.jarquet.benchmarks.internal;

import io.jarquet.benchmarks.internal.comparison.Comparison;
import io.jarquet.benchmarks.internal.comparison.Questions;
import io.jarquet.benchmarks.internal.comparison.Scans;
import io.jarquet.benchmarks.internal.explorer.Browsing;
import io.jarquet.benchmarks.internal.scale.Growth;
import io.jarquet.benchmarks.internal.scale.Rescans;
import java.io.IOException;
import java.util.Arrays;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Chooses a benchmark. */
@Command(
        name = "benchmarks/run",
        description = "Measures Jarquet. Run it on a quiet machine.",
        footer = "  jmh      Times the parser and the page encoder. It takes JMH's options.",
        subcommands = {Comparison.class, Scans.class, Questions.class, Growth.class, Rescans.class, Browsing.class})
public final class Main {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0 && arguments[0].equals("jmh")) {
            org.openjdk.jmh.Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
            return;
        }
        System.exit(new CommandLine(new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    System.err.println("benchmarks/run: " + failure.getMessage());
                    return 1;
                })
                .execute(arguments));
    }
}
