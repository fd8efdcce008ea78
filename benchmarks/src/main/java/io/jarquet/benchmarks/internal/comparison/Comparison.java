package io.jarquet.benchmarks.internal.comparison;

import static io.jarquet.benchmarks.internal.process.Workspace.jarquet;

import io.jarquet.benchmarks.internal.agreement.Agreement;
import io.jarquet.benchmarks.internal.agreement.ScannedEntry;
import io.jarquet.benchmarks.internal.corpus.WithoutCopies;
import io.jarquet.benchmarks.internal.peers.Jars;
import io.jarquet.benchmarks.internal.peers.Peer;
import io.jarquet.benchmarks.internal.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times Jarquet beside the programs that it replaces. */
@Command(
        name = "peers",
        sortOptions = false,
        description = {
            "Times a scan, `uses` and the HTML page beside their peers.",
            "It first checks that the scan and ASM agree on their counts. Each program is a whole process, in an order"
                    + " that is reversed each round. Jarquet runs through ./jarquet with -Xmx512m and JAVA_OPTS. A peer"
                    + " has a thread for each processor, -Xmx4g and ParallelGC, and reads only the *.jar files, without"
                    + " the archives nested in them. Ratios are to the ASM pass."
        })
public final class Comparison implements Callable<Integer> {
    static final String TABLES_ONLY = "Jarquet scan, no index";
    static final String WITH_INDEX = "Jarquet scan and index";

    private static final Path TASKSET = Path.of("/usr/bin/taskset");

    private enum Program {
        SCAN,
        INDEXED,
        ONE_CORE,
        UNCHANGED,
        USES,
        PAGE,
        UNZIP,
        ASM,
        JANDEX,
        CLASSGRAPH
    }

    private final int threads = Runtime.getRuntime().availableProcessors();

    @Parameters(paramLabel = "FOLDER", description = "A folder of jars.")
    private Path folder = Path.of("");

    @Option(names = "--rounds", paramLabel = "N", description = "How often each program is timed. Default: 3.")
    private int rounds = 3;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PROGRAM",
            description =
                    "Any of scan, indexed, one_core, unchanged, uses, page, unzip, jandex and classgraph. Default: all."
                            + " The ASM pass always runs.")
    private List<Program> only = List.of(Program.values());

    @Option(names = "--without-copies", description = "First drop each class entry that repeats another's bytes.")
    private boolean withoutCopies;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1) {
            throw new IllegalArgumentException("--rounds must be at least 1");
        }
        try (var workspace = new Workspace()) {
            Jars jars = Jars.under(folder);
            if (withoutCopies) {
                jars = WithoutCopies.write(jars, workspace.resolve("jars"));
            }
            Path dataset = workspace.resolve("dataset");
            // These runs also build the launcher, and fill the page cache and the cache of JDK facts.
            System.err.println("Checking the counts");
            workspace.run(Scans.tablesOnly(jars, dataset));
            long tableBytes = LongStream.of(Workspace.fileSizes(dataset)).sum();
            workspace.run(jarquet("index", dataset));
            workspace.run(uses(dataset));
            check(jars, workspace.rows(ScannedEntry[].class, "sql", dataset, ScannedEntry.QUERY));
            printSetting(jars, tableBytes);
            System.out.print(time(jars, dataset, workspace).table(Peer.ASM.title()));
        }
        return 0;
    }

    private void check(Jars jars, List<ScannedEntry> scanned) {
        Agreement agreement = Agreement.between(jars, scanned, threads);
        List<String> differences = agreement.differences();
        if (!differences.isEmpty()) {
            differences.stream().limit(20).forEach(System.err::println);
            throw new IllegalStateException("the scan and ASM differ in " + differences.size() + " places");
        }
        if (agreement.agreed().classes() == 0) {
            throw new IllegalStateException("no jar under " + folder + " has a class that both the scan and ASM read");
        }
        System.out.println(agreement.summary());
    }

    private void printSetting(Jars jars, long tableBytes) {
        System.out.printf(
                Locale.ROOT,
                "%,d jars take %,.1f MB. The tables take %,.1f MB, which is %.2f of that.%n"
                        + "Java %s on %s %s, %d processors. Rounds: %d. Figures are medians.%n%n",
                jars.files().size(),
                jars.bytes() / 1e6,
                tableBytes / 1e6,
                (double) tableBytes / jars.bytes(),
                System.getProperty("java.version"),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                threads,
                rounds);
    }

    private Results time(Jars jars, Path dataset, Workspace workspace) throws IOException, InterruptedException {
        var race = new Race(workspace);
        List<String> scan = Scans.tablesOnly(jars, race.fresh());
        EnumSet<Program> chosen = EnumSet.of(Program.ASM);
        chosen.addAll(only);
        for (Program program : chosen) {
            switch (program) {
                case SCAN -> race.add(TABLES_ONLY, scan);
                case INDEXED -> race.add(WITH_INDEX, Scans.indexed(jars, race.fresh()));
                case ONE_CORE -> {
                    if (Files.isExecutable(TASKSET)) {
                        Stream<String> pinning = Stream.of(TASKSET.toString(), "-c", "0");
                        race.add(
                                "Jarquet scan, one core",
                                Stream.concat(pinning, scan.stream()).toList());
                    }
                }
                case UNCHANGED -> race.add("Jarquet scan, unchanged", Scans.indexed(jars, dataset));
                case USES -> race.add("Jarquet uses", uses(dataset));
                case PAGE ->
                    race.add("Jarquet HTML page", jarquet("report", dataset, "-o", workspace.resolve("report.html")));
                case UNZIP, ASM, JANDEX, CLASSGRAPH -> race.add(Peer.valueOf(program.name()), jars);
            }
        }

        return race.run(rounds);
    }

    private static List<String> uses(Path dataset) {
        return jarquet("uses", dataset, "sun.misc.Unsafe#objectFieldOffset");
    }
}
