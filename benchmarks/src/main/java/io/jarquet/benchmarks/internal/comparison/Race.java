package io.jarquet.benchmarks.internal.comparison;

import io.jarquet.benchmarks.internal.peers.Jars;
import io.jarquet.benchmarks.internal.peers.Peer;
import io.jarquet.benchmarks.internal.process.Usage;
import io.jarquet.benchmarks.internal.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Programs that are timed in turn, in an order that is reversed each round, so that a drift in speed hits all alike. */
final class Race {
    private final Workspace workspace;
    private final Map<String, List<String>> commands = new LinkedHashMap<>();

    Race(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Returns a folder that is deleted before each run. */
    Path fresh() {
        return workspace.resolve("fresh");
    }

    void add(String title, List<String> command) {
        commands.put(title, command);
    }

    void add(Peer peer, Jars jars) {
        add(
                peer.title(),
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx4g",
                        "-XX:+UseParallelGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Peer.class.getName(),
                        peer.name(),
                        jars.folder().toString(),
                        Integer.toString(Runtime.getRuntime().availableProcessors())));
    }

    Results run(int rounds) throws IOException, InterruptedException {
        return runInto(new Results(), rounds);
    }

    Results runInto(Results results, int rounds) throws IOException, InterruptedException {
        var order = new ArrayList<>(commands.entrySet());
        for (int round = 1; round <= rounds; round++) {
            for (var program : order) {
                Workspace.delete(fresh());
                Usage usage = workspace.run(program.getValue());
                System.err.printf(Locale.ROOT, "Round %d: %s, %.2f s%n", round, program.getKey(), usage.wallSeconds());
                results.add(program.getKey(), usage);
            }
            Collections.reverse(order);
        }
        return results;
    }
}
