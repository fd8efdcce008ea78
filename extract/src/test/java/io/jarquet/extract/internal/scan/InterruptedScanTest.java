package io.jarquet.extract.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.upkeep.Verification;
import io.jarquet.extract.DatasetRows;
import io.jarquet.extract.Inputs;
import io.jarquet.extract.Scan;
import io.jarquet.extract.ScanSummary;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class InterruptedScanTest {
    private static final int JARS = 300;
    private static final int CLASSES_PER_JAR = 40;

    @TempDir
    static Path shared;

    @TempDir
    Path out;

    private static Path in;
    private static Map<String, List<String>> uninterrupted;

    /** Scans with frequent commits and small buffers, so that it is slow and always has rows in flight. */
    static final class SlowScan {
        private SlowScan() {}

        static ScanJob job(Path input, Storage storage) {
            ScanSettings settings = new ScanSettings(List.of(input));
            settings.threads(3);
            settings.firstCommit(Duration.ofMillis(1));
            settings.maxBufferBytes(4000);
            return new ScanJob(settings, storage);
        }

        /** Hangs once it has committed a file, so that the test always finds a process to kill. */
        public static void main(String[] args) {
            Path dataset = Path.of(args[1]);
            Storage disk = new LocalStorage(dataset);
            InvocationHandler hanging = (proxy, method, arguments) -> {
                while (method.getName().equals("sync") && archives(dataset) > 0) {
                    pause();
                }
                return method.invoke(disk, arguments);
            };
            Storage storage = (Storage)
                    Proxy.newProxyInstance(Storage.class.getClassLoader(), new Class<?>[] {Storage.class}, hanging);
            job(Path.of(args[0]), storage).run(progress -> {});
        }
    }

    @BeforeAll
    static void scanOnce() throws IOException {
        in = shared.resolve("in");
        for (int jar = 0; jar < JARS; jar++) {
            int first = jar * CLASSES_PER_JAR / 2;
            Inputs.writeJar(
                    in.resolve(jar + ".jar"),
                    IntStream.range(first, first + CLASSES_PER_JAR).toArray());
        }
        Scan.of(List.of(in)).into(shared.resolve("whole")).run();
        uninterrupted = DatasetRows.of(shared.resolve("whole"));
    }

    @Test
    void aKilledProcessLeavesWholeFilesAndTheSameScanCarriesOn() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        SlowScan.class.getName(),
                        in.toString(),
                        out.toString())
                .redirectErrorStream(true)
                .redirectOutput(shared.resolve("log").toFile())
                .start();
        try {
            while (process.isAlive() && archives(out) == 0) {
                pause();
            }
            assertThatThrownBy(() -> Scan.of(List.of(in)).into(out).run())
                    .hasMessageContaining("another scan or compact is writing");
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(Dataset.open(out).manifest().hasUnfinishedScan()).isTrue();
        assertResumes(archives(out));
        assertThat(Dataset.open(out).manifest().hasUnfinishedScan()).isFalse();
    }

    @Test
    void stoppingCommitsTheFilesThatAreFinished() throws IOException {
        ScanJob job = SlowScan.job(in, new LocalStorage(out));

        ScanResult result = job.run(progress -> {
            if (progress.filesDone() > 0) {
                job.stop();
            }
        });

        assertThat(result.files().added()).isPositive();
        assertThat(result.complete()).isEqualTo(result.files().added() == JARS);
        DatasetRows.assertSoundAndTidy(out);
        assertResumes(result.files().added());
    }

    @Test
    void aSecondWriterInTheSameProcessIsRefused() {
        var options = Dataset.open(shared.resolve("whole")).manifest().options();
        try (DatasetWriter unused = DatasetWriter.open(new LocalStorage(out), options)) {
            assertThatThrownBy(() -> Scan.of(List.of(in)).into(out).run())
                    .hasMessageContaining("another scan or compact is writing");
        }
    }

    private void assertResumes(long committedFiles) throws IOException {
        assertThat(Verification.run(out).damage()).isEmpty();
        assertThat(DatasetRows.raw(out, "entries")).hasSize((int) committedFiles * CLASSES_PER_JAR);

        ScanSummary resumed = Scan.of(List.of(in)).into(out).run();

        assertThat(resumed.unchangedFiles()).isEqualTo(committedFiles);
        assertThat(DatasetRows.of(out)).isEqualTo(uninterrupted);
        DatasetRows.assertSoundAndTidy(out);
    }

    private static long archives(Path dataset) {
        return Files.exists(dataset.resolve("dataset.json"))
                ? Dataset.open(dataset).manifest().rows("archives")
                : 0;
    }

    private static void pause() {
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
