package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Scans on machines unlike this one. {@code .ci/distribution} adds a user without a passwd entry. */
class SurroundingsTest {
    @TempDir
    Path folder;

    private Path in;
    private Path dataset;

    @BeforeEach
    void writeAJar() throws IOException {
        in = folder.resolve("in");
        dataset = folder.resolve("dataset");
        new Jar()
                .add("A.class", new ClassForge("A").build())
                .add("B.class", new byte[9])
                .writeTo(in.resolve("a.jar"));
    }

    /** These run without {@link Main}, which sets the locale, so they get what a user of the Java API does. */
    @Test
    void namesAndMessagesHaveAsciiDigitsInAPersianLocale() throws IOException {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("fa-IR"));
        try {
            Run scan = jarquet("scan", in, "-o", dataset);
            Run info = jarquet("info", dataset);
            Run refusal = jarquet("scan", in, "-o", folder.resolve("other"), "--max-nesting", -1);
            List<Path> files = filesOf("classes");
            Files.write(files.get(0), new byte[12]);
            Run verify = jarquet("verify", dataset);

            assertThat(scan.exitCode()).isZero();
            assertThat(refusal.err()).contains("not -1");
            assertThat(verify.toString()).contains("has 12 bytes");
            assertThat(List.of(scan, info, refusal, verify, files).toString())
                    .doesNotContainPattern("[\\p{Nd}&&[^0-9]]");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "-Dos.arch=sparc, has no Zstandard library for, on sparc",
        "-Djava.io.tmpdir=missing-folder, from missing-folder, -Djava.io.tmpdir=FOLDER"
    })
    void withoutItsCompressorAScanSaysWhyAndWritesNothing(String option, String obstacle, String detail)
            throws Exception {
        try (Child scan = Child.withOption(folder, option, "scan", in, "-o", dataset)) {
            assertThat(scan.process().waitFor()).isEqualTo(1);
            assertThat(scan.output()).contains(obstacle, detail).doesNotContain("Error", "\tat ");
        }
        assertThat(dataset).doesNotExist();
    }

    @Test
    void withoutItsCompressorVerifyDoesNotBlameTheDataset() throws Exception {
        jarquet("scan", in, "-o", dataset);

        try (Child verify = Child.withOption(folder, "-Dos.arch=sparc", "verify", dataset)) {
            assertThat(verify.process().waitFor()).isEqualTo(1);
            assertThat(verify.output()).contains("no Zstandard library").doesNotContain("damaged");
        }
    }

    @Test
    @Tag("slow")
    void withoutDuckDbAScanSucceedsAndAQuestionSaysWhatIsMissing() throws Exception {
        // The driver takes the first resource of this name for its native library.
        Path empty = Files.createDirectory(folder.resolve("library"));
        for (String arch : List.of("amd64", "arm64")) {
            Files.createFile(empty.resolve("libduckdb_java.so_linux_" + arch));
        }
        String option = "-Xbootclasspath/a:" + empty;

        try (Child scan = Child.withOption(folder, option, "scan", in, "-o", dataset)) {
            assertThat(scan.process().waitFor()).as(scan.output()).isZero();
            assertThat(scan.output())
                    .contains("1 added", "Not made: cannot load DuckDB")
                    .doesNotContain("\tat ");
        }
        try (Child sql = Child.withOption(folder, option, "sql", dataset, "SELECT 1")) {
            assertThat(sql.process().waitFor()).isEqualTo(1);
            assertThat(sql.output()).contains("cannot load DuckDB").doesNotContain("\tat ");
        }
        assertThat(jarquet("sql", dataset, "SELECT name FROM classes").out()).contains("A");
    }

    private List<Path> filesOf(String table) throws IOException {
        try (Stream<Path> files = Files.list(dataset.resolve(table))) {
            return files.toList();
        }
    }
}
