package io.jarquet.benchmarks.internal.comparison;

import static io.jarquet.benchmarks.internal.process.Workspace.jarquet;

import io.jarquet.benchmarks.internal.corpus.Renamed;
import io.jarquet.benchmarks.internal.corpus.TinyJars;
import io.jarquet.benchmarks.internal.corpus.WithoutCopies;
import io.jarquet.benchmarks.internal.peers.Jars;
import io.jarquet.benchmarks.internal.peers.Peer;
import io.jarquet.benchmarks.internal.process.Usage;
import io.jarquet.benchmarks.internal.process.Workspace;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures the speed of a scan on corpora of four shapes, and the size of its tables. */
@Command(
        name = "scans",
        sortOptions = false,
        description = {
            "Times the scan of every table on a corpus, and on three that are made from it.",
            "The yardstick is the ASM pass, and for the tiny jars another release. Programs run as in `peers`."
        })
public final class Scans implements Callable<Integer> {
    private static final String BASELINE = "Baseline scan";
    private static final String NO_FLOW = "No index, no operands";

    private enum Case {
        SIZE,
        CORPUS,
        TENFOLD,
        WITHOUT_COPIES,
        TINY_JARS
    }

    @Parameters(paramLabel = "FOLDER", description = "A Maven repository.")
    private Path folder = Path.of("");

    @Option(names = "--rounds", paramLabel = "N", description = "How often each program is timed. Default: 5.")
    private int rounds = 5;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "CASE",
            description = "Any of size (by heap, index and operands), corpus, tenfold, without_copies (of the tenfold"
                    + " corpus) and tiny_jars. Default: all.")
    private List<Case> only = List.of(Case.values());

    @Option(names = "--with-index", description = "Also time a scan that builds the index.")
    private boolean withIndex;

    @Option(
            names = "--without-operands",
            description = "Also time a scan that skips operands and the other tables for which values are followed.")
    private boolean withoutOperands;

    @Option(names = "--baseline", paramLabel = "LAUNCHER", description = "Another release, to time on the tiny jars.")
    private @Nullable Path baseline;

    @Option(names = "--tiny-jars", paramLabel = "N", description = "How many jars of one class. Default: 200000.")
    private int tinyJars = 200_000;

    @Option(
            names = "--tenfold",
            paramLabel = "FOLDER",
            description = "The tenfold corpus, if it has been made already.")
    private @Nullable Path tenfold;

    @Option(
            names = "--keep",
            paramLabel = "FOLDER",
            description =
                    "Keep the corpora that are made here, as tenfold, without-copies and tiny-N, for the next run.")
    private @Nullable Path kept;

    private interface Maker {
        void write(Path target) throws IOException;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (rounds < 1 || tinyJars < 1) {
            throw new IllegalArgumentException("--rounds and --tiny-jars must be at least 1");
        }
        Jars jars = Jars.under(folder);
        try (var workspace = new Workspace()) {
            Path corpora = kept == null ? workspace.resolve("corpora") : kept;
            // This builds the launcher.
            workspace.run(jarquet("--version"));
            for (Case chosen : only) {
                switch (chosen) {
                    case SIZE -> printSizes(jars, workspace);
                    case CORPUS -> besideAsm("The corpus", jars, workspace);
                    case TENFOLD -> besideAsm("Tenfold", tenfold(jars, corpora), workspace);
                    case WITHOUT_COPIES -> {
                        Maker maker = target -> WithoutCopies.write(tenfold(jars, corpora), target);
                        besideAsm("Tenfold without copies", made(corpora.resolve("without-copies"), maker), workspace);
                    }
                    case TINY_JARS -> {
                        Maker maker = target -> TinyJars.write(target, tinyJars);
                        besideBaseline(made(corpora.resolve("tiny-" + tinyJars), maker), workspace);
                    }
                }
            }
        }
        return 0;
    }

    private static void printSizes(Jars jars, Workspace workspace) throws IOException, InterruptedException {
        printHeading("Size", jars);
        System.out.println(
                "| Scan | Heap | Dataset, MB | Of the jars | Wall, s | Peak, MiB |\n|---|---|--:|--:|--:|--:|");
        Path dataset = workspace.resolve("sized");
        record Variant(String title, List<String> command, String heap) {}
        for (Variant variant : List.of(
                new Variant(Comparison.TABLES_ONLY, tablesOnly(jars, dataset), "-Xmx512m"),
                new Variant(Comparison.TABLES_ONLY, tablesOnly(jars, dataset), "-Xmx256m"),
                new Variant(NO_FLOW, withoutFlow(jars, dataset), "-Xmx512m"),
                new Variant(Comparison.WITH_INDEX, indexed(jars, dataset), "-Xmx512m"))) {
            Usage usage = workspace.run(variant.command(), variant.heap());
            long bytes = LongStream.of(Workspace.fileSizes(dataset)).sum();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %.1f | %.3f | %.1f | %.0f |%n",
                    variant.title(),
                    variant.heap(),
                    bytes / 1e6,
                    (double) bytes / jars.bytes(),
                    usage.wallSeconds(),
                    usage.peakMebibytes());
            Workspace.delete(dataset);
        }
    }

    private void besideAsm(String title, Jars jars, Workspace workspace) throws IOException, InterruptedException {
        Race race = scansOf(jars, workspace);
        race.add(Peer.ASM, jars);
        printHeading(title, jars);
        System.out.print(race.run(rounds).table(Peer.ASM.title()));
    }

    private void besideBaseline(Jars jars, Workspace workspace) throws IOException, InterruptedException {
        Race race = scansOf(jars, workspace);
        if (baseline != null) {
            List<String> command = new ArrayList<>(jarquet("scan", jars.folder(), "-o", race.fresh()));
            command.set(0, baseline.toAbsolutePath().toString());
            race.add(BASELINE, command);
        }
        printHeading("Tiny jars", jars);
        System.out.print(race.run(rounds).table(baseline == null ? Comparison.TABLES_ONLY : BASELINE));
    }

    private Race scansOf(Jars jars, Workspace workspace) throws IOException {
        readOnce(jars.folder());
        var race = new Race(workspace);
        race.add(Comparison.TABLES_ONLY, tablesOnly(jars, race.fresh()));
        if (withIndex) {
            race.add(Comparison.WITH_INDEX, indexed(jars, race.fresh()));
        }
        if (withoutOperands) {
            race.add(NO_FLOW, withoutFlow(jars, race.fresh()));
        }
        return race;
    }

    /** Fills the page cache, so that the first program is not the one that waits for the disk. */
    private static void readOnce(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            files.filter(Files::isRegularFile).toList().parallelStream().forEach(file -> {
                try {
                    Files.copy(file, OutputStream.nullOutputStream());
                } catch (IOException e) {
                    // The programs pass over it too.
                }
            });
        }
    }

    static List<String> indexed(Jars jars, Path dataset) {
        return jarquet("scan", jars.folder(), "-o", dataset);
    }

    private static List<String> withoutFlow(Jars jars, Path dataset) {
        String tables = new Tables().flow.all().stream().map(Table::name).collect(Collectors.joining(","));
        return jarquet("scan", jars.folder(), "-o", dataset, "--no-index", "--skip", tables);
    }

    static List<String> tablesOnly(Jars jars, Path dataset) {
        return jarquet("scan", jars.folder(), "-o", dataset, "--no-index");
    }

    private Jars tenfold(Jars jars, Path corpora) throws IOException {
        return tenfold != null
                ? Jars.under(tenfold)
                : made(corpora.resolve("tenfold"), target -> Renamed.writeSets(jars, target, 10));
    }

    /** A corpus gets its name only when it is whole, so that one which was cut short is not measured. */
    private static Jars made(Path corpus, Maker maker) throws IOException {
        if (!Files.exists(corpus)) {
            System.err.println("Writing " + corpus);
            Path partial = corpus.resolveSibling(corpus.getFileName() + ".partial");
            Workspace.delete(partial);
            maker.write(partial);
            Files.move(partial, corpus);
        }
        return Jars.under(corpus);
    }

    private static void printHeading(String title, Jars jars) {
        System.out.printf(
                Locale.ROOT, "%n%s: %,d jars, %,.1f MB%n%n", title, jars.files().size(), jars.bytes() / 1e6);
    }
}
