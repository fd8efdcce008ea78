package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.fixtures.Bytes;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.ForgedZip;
import io.jarquet.fixtures.Jar;
import io.jarquet.schema.internal.tables.ErrorKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Scans inputs that together, or alone, are too large for the heap of a real process. */
@Tag("slow")
@Timeout(300)
class SmallHeapTest {
    private static final int THREADS = 6;

    @TempDir
    Path folder;

    private Path in;
    private Path dataset;

    @BeforeEach
    void addAnOrdinaryJar() throws IOException {
        in = folder.resolve("in");
        dataset = folder.resolve("dataset");
        new Jar().add("Ok.class", new ClassForge("Ok").build()).writeTo(in.resolve("ok-1.jar"));
    }

    @Test
    void hugeClassesTakeTurnsAndTheirTextReadsBack() throws Exception {
        for (int i = 0; i < THREADS; i++) {
            write(i, withText("C" + i, 300));
        }

        Census census = scan("160m");

        assertThat(census.classEntries()).isEqualTo(THREADS + 1);
        assertThat(census.errors()).isEmpty();
        new Jar().add("B.class", new ClassForge("B").build()).writeTo(in.resolve("b.jar"));
        assertThat(jarquet("scan", in.toString(), "-o", dataset.toString()).exitCode())
                .isZero();
        String query = "SELECT count(*) AS n FROM constants WHERE length(text) = 60000";
        assertThat(jarquet("sql", dataset.toString(), query, "--format", "csv")
                        .out()
                        .lines())
                .containsExactly("n", "3600");
        assertThat(jarquet("compact", dataset.toString()).out()).startsWith("Compacted");
        assertThat(jarquet("sql", dataset.toString(), query, "--format", "csv")
                        .out()
                        .lines())
                .containsExactly("n", "3600");
    }

    @Test
    void whatCannotFitIsAnErrorThatALargerHeapMends() throws Exception {
        write(0, withText("C", 300));
        Files.writeString(
                in.resolve("ok-1.pom"),
                "<project><artifactId>ok</artifactId><build><plugins><plugin><configuration>" + "<a/>".repeat(400_000)
                        + "</configuration></plugin></plugins></build></project>");

        Census starved = scan("96m");
        Census mended = scan("512m");

        assertThat(starved.classEntries()).isEqualTo(1);
        assertThat(starved.errors()).isEqualTo(Map.of(ErrorKind.UNREADABLE_FILE, 2L));
        assertThat(mended.classEntries()).isEqualTo(2);
        assertThat(mended.errors()).isEmpty();
    }

    @Test
    void smallClassesThatGiveVeryManyRowsTakeTurns() throws Exception {
        for (int i = 0; i < THREADS; i++) {
            var forge = new ClassForge("C" + i);
            for (int method = 0; method < 15; method++) {
                forge.addCode(new Bytes().add(new byte[65_535]));
            }
            write(i, forge.build());
        }

        assertThat(scan("160m").classEntries()).isEqualTo(THREADS + 1);
    }

    @Test
    void theFaultsOfManyClassesDoNotPileUp() throws Exception {
        var jar = new Jar();
        for (int i = 0; i < 700; i++) {
            var forge = new ClassForge("C" + i);
            for (int fault = 0; fault < 1000; fault++) {
                forge.addAttribute("Synthetic", Bytes.ofHex("00"));
            }
            jar.add("C" + i + ".class", forge.build());
        }
        jar.writeTo(in.resolve("faulty.jar"));

        assertThat(scan("80m").errors()).isEqualTo(Map.of(ErrorKind.MALFORMED_ATTRIBUTE, 700_000L));
    }

    /** Returns a class with this many strings of 60,000 characters that barely compress, each named by a Class too. */
    private static byte[] withText(String name, int strings) {
        var forge = new ClassForge(name);
        var random = new Random(name.hashCode());
        byte[] text = new byte[60_000];
        for (int i = 0; i < strings; i++) {
            random.nextBytes(text);
            for (int at = 0; at < text.length; at++) {
                text[at] = (byte) ('0' + (text[at] & 63));
            }
            forge.constant(new Bytes().u1(7).u2(forge.utf8(new Bytes().add(text))));
        }
        return forge.build();
    }

    private void write(int number, byte[] classFile) throws IOException {
        Files.write(
                in.resolve(number + ".jar"),
                new ForgedZip().stored("C.class", classFile).toBytes());
    }

    private Census scan(String heap) throws Exception {
        try (Child scan = Child.start(folder, heap, "scan", in, "-o", dataset, "--threads", THREADS)) {
            assertThat(scan.process().waitFor()).as(scan.output()).isZero();
            assertThat(scan.temporary()).isEmptyDirectory();
        }
        return Census.of(Dataset.open(dataset).snapshot());
    }
}
