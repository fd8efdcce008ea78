package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sends SIGTERM to processes that would never end by themselves. A named pipe stands for a server that has gone. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SignalTest {
    private static final int TERMINATED = 143;
    private static final String GAVE_UP = "Stopped without waiting";

    @TempDir
    Path folder;

    private Path in;
    private Path dataset;
    private Path huge;

    @BeforeEach
    void scanOneJar() throws IOException {
        in = folder.toRealPath().resolve("in");
        dataset = folder.resolve("dataset");
        huge = in.resolve("huge.jar");
        new Jar().add("A.class", new ClassForge("A").build()).writeTo(in.resolve("a.jar"));
        assertThat(jarquet("scan", in, "-o", dataset, "--no-index").exitCode()).isZero();
        resizeHuge(1L << 40);
    }

    @Test
    void aScanStopsInTheMiddleOfHashingATerabyte() throws Exception {
        try (Child scan = startScan()) {
            awaitHuge(scan, true);

            assertEnds(scan);

            assertThat(scan.output()).doesNotContain(GAVE_UP);
        }
        assertWholeAndTidy(1);
    }

    @Test
    @Tag("slow")
    void aScanLeavesAStuckWorkerBehindAndCommitsWhatIsFinished() throws Exception {
        Path stuck = new Jar().writeTo(in.resolve("stuck.jar"));
        try (Child scan = startScan()) {
            awaitHuge(scan, true);
            makePipe(stuck);
            resizeHuge(0);
            awaitHuge(scan, false);
            // Nothing shows that the worker has gone on to the pipe.
            Thread.sleep(1000);

            assertEnds(scan);

            assertThat(scan.output()).doesNotContain(GAVE_UP);
        }
        assertWholeAndTidy(2);
    }

    @Test
    @Tag("slow")
    void aScanWhoseLastCommitIsStuckEndsWithoutIt() throws Exception {
        // The last commit counts the rows of this file.
        Path entries = dataset.resolve(
                Dataset.open(dataset).manifest().files("entries").get(0).path());
        byte[] content = Files.readAllBytes(entries);
        try (Child scan = startScan()) {
            awaitHuge(scan, true);
            makePipe(entries);

            assertEnds(scan);

            assertThat(scan.output()).contains(GAVE_UP);
        }
        Files.delete(entries);
        Files.write(entries, content);
        assertWholeAndTidy(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"info", "verify", "compact"})
    void anUpkeepCommandEndsInTheMiddleOfARead(String command) throws Exception {
        Path manifest = makePipe(dataset.resolve("dataset.json"));
        try (Child child = Child.start(folder, "128m", command, dataset);
                OutputStream unused = Files.newOutputStream(manifest)) {
            assertEnds(child);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"sql", "report"})
    void aQuestionThatIsSpillingEndsAndLeavesNeitherSpillNorOutput(String command) throws Exception {
        Path script = Files.writeString(folder.resolve("endless.sql"), """
                -- name: endless
                -- question: Does it end?
                -- counts: Nothing.
                SELECT count(*) FROM (SELECT DISTINCT md5(range::VARCHAR) FROM range(100_000_000_000));
                """);
        Path out = Files.createDirectory(folder.resolve("out"));
        Object source = command.equals("sql") ? "-f=" + script : script;

        try (Child child = Child.start(
                folder, "128m", command, dataset, source, "--memory-limit=100MB", "-o", out.resolve("result.csv"))) {
            awaitFile(child, child.temporary(), "duckdb_temp");
            assertEnds(child);
        }
        assertThat(out).isEmptyDirectory();
    }

    @Test
    @Tag("slow")
    void anIndexerEndsBetweenTwoFilesOrInOneAndTheNextGoesOn() throws Exception {
        try (Child child = Child.start(folder, "128m", "index", dataset)) {
            awaitFile(child, dataset, "index.json");
            assertEnds(child);
        }

        assertThat(jarquet("index", dataset).exitCode()).isZero();
        assertWholeAndTidy(1);
    }

    private static void awaitFile(Child child, Path top, String prefix) throws Exception {
        while (Stream.of(top.toFile().listFiles(File::isDirectory))
                .flatMap(below -> Stream.ofNullable(below.list()).flatMap(Stream::of))
                .noneMatch(name -> name.startsWith(prefix))) {
            assertThat(child.process().isAlive()).as(child.output()).isTrue();
            Thread.sleep(20);
        }
    }

    private Child startScan() throws IOException {
        return Child.start(folder, "128m", "scan", in, "-o", dataset, "--threads", 1);
    }

    private static void assertEnds(Child child) throws Exception {
        child.process().destroy();
        assertThat(child.process().waitFor()).as(child.output()).isEqualTo(TERMINATED);
        assertThat(child.output()).doesNotContain("jarquet:", "Exception");
        assertThat(child.temporary()).isEmptyDirectory();
    }

    private void assertWholeAndTidy(long archives) {
        assertThat(dataset.resolve(".staging")).doesNotExist();
        Run verify = jarquet("verify", dataset.toString());
        assertThat(verify.exitCode()).isZero();
        assertThat(verify.err()).isEmpty();
        assertThat(Dataset.open(dataset).manifest().rows("archives")).isEqualTo(archives);
    }

    /** The file is one hole, and takes no room. */
    private void resizeHuge(long bytes) throws IOException {
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(bytes);
        }
    }

    private void awaitHuge(Child child, boolean open) throws Exception {
        while (hasOpen(child.process(), huge) != open) {
            assertThat(child.process().isAlive()).as(child.output()).isTrue();
            Thread.sleep(20);
        }
    }

    private static boolean hasOpen(Process process, Path file) throws IOException {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            for (Path descriptor : descriptors.toList()) {
                try {
                    if (Files.readSymbolicLink(descriptor).equals(file)) {
                        return true;
                    }
                } catch (NoSuchFileException ignored) {
                    // It has been closed since it was listed.
                }
            }
        }
        return false;
    }

    private static Path makePipe(Path path) throws Exception {
        Files.createDirectories(path.getParent());
        Files.deleteIfExists(path);
        assertThat(new ProcessBuilder("mkfifo", path.toString()).start().waitFor())
                .isZero();
        return path;
    }
}
