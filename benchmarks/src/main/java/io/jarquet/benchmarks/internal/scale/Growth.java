package io.jarquet.benchmarks.internal.scale;

import static io.jarquet.benchmarks.internal.process.Workspace.jarquet;

import io.jarquet.benchmarks.internal.corpus.Renamed;
import io.jarquet.benchmarks.internal.peers.Jars;
import io.jarquet.benchmarks.internal.process.Usage;
import io.jarquet.benchmarks.internal.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares one renamed set of a corpus with many. */
@Command(
        name = "growth",
        sortOptions = false,
        description = {
            "Times the scan, every report and `uses` on a corpus and on ten times as much.",
            "The larger corpus is the jars rewritten ten times under new class and group names, and the smaller is the"
                    + " first of those sets. Jarquet runs with -Xmx512m and JAVA_OPTS."
        })
public final class Growth implements Callable<Integer> {
    private static final List<String> TARGETS =
            List.of("sun.misc.Unsafe#objectFieldOffset", "java.lang.Thread#stop", "java.util.List#size");

    @Parameters(paramLabel = "FOLDER", description = "A Maven repository.")
    private Path folder = Path.of("");

    @Option(names = "--times", paramLabel = "N", description = "How many sets the larger corpus has. Default: 10.")
    private int times = 10;

    @Option(names = "--memory-limit", paramLabel = "SIZE", description = "What DuckDB may use. Default: 2GB.")
    private String memoryLimit = "2GB";

    @Option(names = "--keep", paramLabel = "FOLDER", description = "Keep the rewritten jars here, for the next run.")
    private @Nullable Path kept;

    record Named(String name) {}

    record Count(long n) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var workspace = new Workspace()) {
            List<Path> sets =
                    Renamed.writeSets(Jars.under(folder), kept == null ? workspace.resolve("jars") : kept, times);
            Path small = workspace.resolve("small");
            Path large = workspace.resolve("large");
            // This also builds the launcher.
            List<Named> reports = workspace.rows(Named[].class, "report", "--list");
            System.out.println("| Scan, no index | Distinct classes | Wall, s | µs a class | Peak, MiB | Tables, MB |");
            System.out.println("|---|--:|--:|--:|--:|--:|");
            scan(workspace, sets.subList(0, 1), small);
            scan(workspace, sets, large);
            // This fills the cache of JDK facts.
            workspace.run(jarquet("report", small, "jdk-internals"));
            System.out.println("\n| Query | Small, s | Large, s | Growth | Peak, MiB |\n|---|--:|--:|--:|--:|");
            for (String target : TARGETS) {
                query(workspace, "uses", target, small, large);
            }
            for (Named report : reports) {
                query(workspace, "report", report.name(), small, large);
            }
        }
        return 0;
    }

    private static void scan(Workspace workspace, List<Path> sets, Path dataset)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(jarquet("scan", "--no-index", "-o", dataset));
        sets.forEach(set -> command.add(set.toString()));
        Usage usage = workspace.run(command);
        long bytes = LongStream.of(Workspace.fileSizes(dataset)).sum();
        workspace.run(jarquet("index", dataset));
        long classes = workspace
                .rows(Count[].class, "sql", dataset, "SELECT count(*) AS n FROM classes")
                .get(0)
                .n();
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.1f | %.1f | %.0f | %.0f |%n",
                dataset.getFileName(),
                classes,
                usage.wallSeconds(),
                usage.wallSeconds() * 1e6 / classes,
                usage.peakMebibytes(),
                bytes / 1e6);
    }

    private void query(Workspace workspace, String command, String name, Path small, Path large)
            throws IOException, InterruptedException {
        Usage before = workspace.run(jarquet(command, small, name, "--memory-limit", memoryLimit));
        Usage after = workspace.run(jarquet(command, large, name, "--memory-limit", memoryLimit));
        System.out.printf(
                Locale.ROOT,
                "| %s %s | %.1f | %.1f | %.1f | %.0f |%n",
                command,
                name,
                before.wallSeconds(),
                after.wallSeconds(),
                after.wallSeconds() / before.wallSeconds(),
                after.peakMebibytes());
    }
}
