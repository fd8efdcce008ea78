package io.jarquet.benchmarks.internal.comparison;

import static io.jarquet.benchmarks.internal.process.Workspace.jarquet;

import io.jarquet.benchmarks.internal.corpus.Renamed;
import io.jarquet.benchmarks.internal.peers.Jars;
import io.jarquet.benchmarks.internal.peers.Peer;
import io.jarquet.benchmarks.internal.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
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

/** Measures the index, and the questions that it serves. */
@Command(
        name = "questions",
        sortOptions = false,
        description = {
            "Times the index and the questions on ten renamed sets of a corpus, which must hold two versions of Guava.",
            "The yardsticks are the ASM pass, and the floor: `jarquet sql DATASET \"SELECT 1\"`. Jarquet runs with -Xmx512m."
        })
public final class Questions implements Callable<Integer> {
    private static final String FLOOR = "The floor";
    private static final String GUAVA = "org.set1.com.google.guava:guava";
    private static final String RARE = "sun.misc.Unsafe#objectFieldOffset";

    private enum Case {
        INDEX,
        LOOK_UPS,
        RANKINGS,
        BYTES
    }

    @Parameters(paramLabel = "FOLDER", description = "A Maven repository.")
    private Path folder = Path.of("");

    @Option(names = "--rounds", paramLabel = "N", description = "How often each look-up is timed. Default: 5.")
    private int rounds = 5;

    @Option(names = "--times", paramLabel = "N", description = "How many sets there are. Default: 10.")
    private int times = 10;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "CASE",
            description = "Any of index (with the page and one more jar), look_ups, rankings and bytes. Default: all.")
    private List<Case> only = List.of(Case.values());

    @Option(names = "--memory-limit", paramLabel = "SIZE", description = "What DuckDB may use. Default: 2GB.")
    private String memoryLimit = "2GB";

    @Option(
            names = "--keep",
            paramLabel = "FOLDER",
            description = "Keep the sets and their dataset here, for the next run.")
    private @Nullable Path kept;

    record Named(String name) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var workspace = new Workspace()) {
            Path home = kept == null ? workspace.resolve("kept") : kept;
            Path jars = home.resolve("tenfold");
            Path dataset = home.resolve("dataset");
            Renamed.writeSets(Jars.under(folder), jars, times);
            // This builds the launcher.
            workspace.run(jarquet("--version"));
            if (only.contains(Case.INDEX)) {
                timeIndex(workspace, jars, dataset);
            } else {
                workspace.run(limited("scan", jars, "-o", dataset));
                readJdk(workspace, dataset);
            }
            if (only.contains(Case.LOOK_UPS)) {
                System.out.println(lookUps(workspace, dataset).run(rounds).table(FLOOR));
            }
            if (only.contains(Case.RANKINGS)) {
                System.out.println(rankings(workspace, dataset).run(1).table(FLOOR));
            }
            if (only.contains(Case.BYTES)) {
                long beyond =
                        bytesRead(workspace, limited("uses", dataset, RARE)) - bytesRead(workspace, floor(dataset));
                System.out.println(
                        String.format(Locale.ROOT, "`uses %s` reads %.1f MB more than the floor.", RARE, beyond / 1e6));
            }
        }
        return 0;
    }

    private void timeIndex(Workspace workspace, Path jars, Path dataset) throws IOException, InterruptedException {
        Workspace.delete(dataset);
        var results = new Results();
        var asm = new Race(workspace);
        asm.add(Peer.ASM, Jars.under(jars));
        asm.runInto(results, 1);
        results.add("Scan, no index", workspace.run(jarquet("scan", jars, "-o", dataset, "--no-index")));
        long tables = LongStream.of(Workspace.fileSizes(dataset)).sum();
        results.add("Index", workspace.run(limited("index", dataset)));
        long index =
                LongStream.of(Workspace.fileSizes(dataset.resolve("index"))).sum();
        readJdk(workspace, dataset);
        results.add("HTML page", workspace.run(limited("report", dataset, "-o", workspace.resolve("page.html"))));

        // The jar goes into a copy, which shares the files, since none ever changes.
        Path copy = dataset.resolveSibling("with-one-more");
        Path added = workspace.resolve("added");
        List<Path> bySize = Jars.under(folder).files();
        Path typical = bySize.get(bySize.size() / 4);
        Renamed.write(new Jars(folder.toRealPath(), List.of(typical), Files.size(typical)), added, times + 1, 1);
        Workspace.delete(copy);
        workspace.run(List.of("cp", "-Rl", dataset.toString(), copy.toString()));
        results.add("One more jar, with index", workspace.run(limited("scan", jars, added, "-o", copy)));
        Workspace.delete(copy);
        // A link counts as a change to a file, so that each question would check the whole index until this has.
        workspace.run(limited("index", dataset));

        System.out.println(results.table(Peer.ASM.title()));
        System.out.println(String.format(
                Locale.ROOT, "The index takes %,.0f MB, or %.2f of the tables.", index / 1e6, (double) index / tables));
    }

    private void readJdk(Workspace workspace, Path dataset) throws IOException, InterruptedException {
        workspace.run(limited("sql", dataset, "FROM jdk_release"));
    }

    private Race lookUps(Workspace workspace, Path dataset) throws IOException, InterruptedException {
        Named[] guava = workspace
                .rows(Named[].class, "sql", dataset, """
                        SELECT unnest([max_by(version, age), min_by(version, age)]) AS name
                        FROM library_versions WHERE group_id || ':' || artifact_id = '%s'
                        """.formatted(GUAVA))
                .toArray(Named[]::new);
        String oneClass =
                workspace.rows(Named[].class, "sql", dataset, """
                        SELECT min(name || '@' || sha256) AS name FROM classes WHERE name LIKE 'org/set1/%/ImmutableList'
                        """).get(0).name();
        var race = new Race(workspace);
        race.add("--version", jarquet("--version"));
        race.add(FLOOR, floor(dataset));
        race.add("uses, rare", limited("uses", dataset, RARE));
        race.add("show", jarquet("show", dataset, oneClass));
        race.add("uses, common", limited("uses", dataset, "java.util.Map#get"));
        race.add("uses, by argument", limited("uses", dataset, "java.lang.System#getProperty", "--by-argument", 0));
        race.add("diff", limited("diff", dataset, GUAVA + ":" + guava[0].name(), GUAVA + ":" + guava[1].name()));
        return race;
    }

    private Race rankings(Workspace workspace, Path dataset) throws IOException, InterruptedException {
        var race = new Race(workspace);
        race.add(FLOOR, floor(dataset));
        for (Named report : workspace.rows(Named[].class, "report", "--list")) {
            workspace.run(jarquet("report", "--sql", report.name()));
            if (workspace.output().contains("rank_libraries")
                    || workspace.output().matches("(?s).*-- chart: [^\n]* by library\n.*")) {
                race.add(report.name(), limited("report", dataset, report.name()));
            }
        }
        return race;
    }

    /** Linux adds what a child has read to the count of the shell that waited for it. */
    private static long bytesRead(Workspace workspace, List<String> command) throws IOException, InterruptedException {
        List<String> counted =
                new ArrayList<>(List.of("sh", "-c", "\"$@\" >/dev/null && grep rchar /proc/$$/io", "sh"));
        counted.addAll(command);
        workspace.run(counted);
        return Long.parseLong(workspace.output().replaceAll("\\D", ""));
    }

    private static List<String> floor(Path dataset) {
        return jarquet("sql", dataset, "SELECT 1");
    }

    private List<String> limited(Object... arguments) {
        List<String> command = new ArrayList<>(jarquet(arguments));
        command.add("--memory-limit=" + memoryLimit);
        return command;
    }
}
