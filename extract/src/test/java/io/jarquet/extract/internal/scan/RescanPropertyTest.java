package io.jarquet.extract.internal.scan;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.DatasetRows;
import io.jarquet.extract.Inputs;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a dataset came about, it has the rows of a fresh scan. */
class RescanPropertyTest {
    private static final int ROUNDS = 12;

    @TempDir
    Path in;

    private long clock = 1_700_000_000_000L;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyHistoryOfChangesRescansAndCompactionsEqualsAFreshScan(long seed) throws IOException {
        Random random = new Random(seed);
        Inputs.writeJar(in.resolve("always.jar"), 0);
        MemoryStorage dataset = new MemoryStorage();
        for (int round = 0; round < ROUNDS; round++) {
            for (int changes = random.nextInt(8); changes > 0; changes--) {
                change(random);
            }
            if (random.nextInt(3) == 0) {
                scan(dataset, 1 + random.nextInt(8), false, random.nextBoolean());
                continue;
            }
            scan(dataset, 1 + random.nextInt(8), true, random.nextBoolean());
            if (random.nextInt(3) == 0) {
                Compaction.run(dataset);
            }
            MemoryStorage fresh = new MemoryStorage();
            scan(fresh, 1, false, false);
            assertThat(DatasetRows.of(dataset)).as("round %d", round).isEqualTo(DatasetRows.of(fresh));
        }
    }

    @Test
    void oneThreadAndEightGiveTheSameRows() throws IOException {
        for (int copy = 0; copy < 8; copy++) {
            Files.copy(RealJars.named("junit-3.8.1.jar"), in.resolve("junit-" + copy + ".jar"));
            Inputs.writeJar(
                    in.resolve(copy + ".jar"),
                    new Random(copy)
                            .ints(Inputs.FAULTY - 300, Inputs.FAULTY + 300)
                            .limit(600)
                            .toArray());
        }
        MemoryStorage one = new MemoryStorage();
        MemoryStorage eight = new MemoryStorage();

        scan(one, 1, false, false);
        scan(eight, 8, false, true);

        assertThat(DatasetRows.of(eight)).isEqualTo(DatasetRows.of(one));
    }

    private void change(Random random) throws IOException {
        int number = random.nextInt(6);
        String stem = "g/lib" + number + "/1.0/lib" + number + "-1.0";
        Path file = in.resolve(List.of(stem + ".jar", stem + ".jar", stem + ".pom", "loose/C" + number + ".class")
                .get(random.nextInt(4)));
        if (random.nextInt(4) == 0) {
            Files.deleteIfExists(file);
            return;
        }
        byte[] content;
        if (file.toString().endsWith(".jar")) {
            content = archive(random, 2);
        } else if (file.toString().endsWith(".pom")) {
            content = """
                    <project><groupId>g</groupId><artifactId>lib%d</artifactId><version>1.0</version><dependencies>
                    <dependency><groupId>d</groupId><artifactId>e%d</artifactId></dependency></dependencies></project>
                    """.formatted(number, random.nextInt(9)).getBytes(StandardCharsets.UTF_8);
        } else {
            content = Inputs.classFile(classNumber(random));
        }
        Inputs.write(file, random.nextInt(8) == 0 ? Arrays.copyOf(content, content.length / 2) : content);
        clock += 1000;
        Files.setLastModifiedTime(file, FileTime.fromMillis(clock));
    }

    private static byte[] archive(Random random, int depth) {
        Jar jar = new Jar().add("META-INF/MANIFEST.MF", "Build: " + random.nextInt(3) + "\n");
        for (int classes = random.nextInt(6); classes > 0; classes--) {
            jar.add(classes + ".class", random.nextInt(10) == 0 ? new byte[3] : Inputs.classFile(classNumber(random)));
        }
        if (depth > 0 && random.nextInt(3) == 0) {
            jar.add("lib/inner.jar", archive(random, depth - 1));
        }
        return jar.toBytes();
    }

    private static int classNumber(Random random) {
        return Inputs.FAULTY - 15 + random.nextInt(20);
    }

    /** A hurried scan commits all the time, and flushes and spills at every chance. */
    private void scan(MemoryStorage storage, int threads, boolean prune, boolean hurried) {
        ScanSettings settings = new ScanSettings(List.of(in));
        settings.threads(threads);
        settings.prune(prune);
        settings.allowEmpty(true);
        if (hurried) {
            settings.firstCommit(Duration.ofNanos(1000));
            settings.maxBufferBytes(20_000);
        }
        assertThat(new ScanJob(settings, storage).run(progress -> {}).complete())
                .isTrue();
    }
}
