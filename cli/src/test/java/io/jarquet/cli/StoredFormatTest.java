package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.extract.Scan;
import io.jarquet.extract.ScanSummary;
import io.jarquet.fixtures.Folders;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every release must open the datasets in {@code src/test/datasets}, one for each format. {@link #main} wrote them.
 * Once a format has been released its dataset is never written again; a new format gets a folder beside it.
 */
class StoredFormatTest {
    private static final String MODULE = "module shapes { exports shapes; }";
    private static final String SHAPE = """
            package shapes;
            @Deprecated(since = "1")
            public sealed interface Shape {
                record Square(int side) implements Shape {}
                static Runnable size(int kind) throws Exception {
                    try {
                        switch (kind) { case 1: case 2: return () -> {}; default: return null; }
                    } catch (IllegalStateException e) {
                        throw new Exception("größe");
                    }
                }
            }
            """;

    @TempDir
    Path dataset;

    /** Takes a new folder for the jars, whose path the dataset records, and a new folder for the dataset. */
    public static void main(String[] args) throws IOException {
        Path in = Path.of(args[0]);
        Map<String, byte[]> classes = Javac.compile(MODULE, SHAPE);
        new Jar()
                .add("META-INF/MANIFEST.MF", "Created-By: test\n")
                .add("META-INF/services/shapes.Shape", "shapes.Shape$Square\n")
                .addAll(classes)
                .writeTo(in.resolve("shapes-1.0.jar"));
        Files.writeString(
                in.resolve("shapes-1.0.pom"),
                "<project><groupId>example</groupId><artifactId>shapes</artifactId><version>1.0</version></project>");
        Path gone = new Jar().addAll(Javac.compile("class Gone {}")).writeTo(in.resolve("gone.jar"));
        jarquet("scan", in, "-o", args[1]);
        Files.delete(gone);
        new Jar().add("lib/copy.jar", new Jar().addAll(classes).toBytes()).writeTo(in.resolve("app.war"));
        Files.createFile(in.resolve("empty.jar"));
        jarquet("scan", in, "-o", args[1], "--prune");
        Files.delete(Path.of(args[1], ".lock"));
        Files.delete(Path.of(args[1], "index", "lock"));
    }

    private void copyFormat(int format) throws IOException {
        Path fixture =
                Path.of(System.getProperty("jarquet.project"), "cli", "src", "test", "datasets", "format-" + format);
        Folders.copy(fixture, dataset);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void itOpensWithTheRowsOfItsSources(int format) throws IOException {
        copyFormat(format);

        assertThat(Dataset.open(dataset).manifest().formatVersion()).isEqualTo(format);
        assertThat(jarquet("verify", dataset).out()).contains("is sound");
        assertHasItsRows();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void itCanBeAddedToAndCompacted(int format, @TempDir Path more) throws IOException {
        copyFormat(format);
        new Jar().add("notes.txt", "no classes").writeTo(more.resolve("more.jar"));

        assertThat(jarquet("scan", more, "-o", dataset).out()).contains("1 added", "6 entries, 3 distinct");
        assertThat(jarquet("compact", dataset).out()).contains("dropping 1 class");

        assertThat(jarquet("verify", dataset).out()).contains("is sound");
        assertHasItsRows();
    }

    @Test
    void readersAndRefusedWritersLeaveItsManifestAlone(@TempDir Path empty) throws IOException {
        copyFormat(1);
        String before = Files.readString(dataset.resolve("dataset.json"));

        assertThat(jarquet("info", dataset).out()).contains("version 1", "3 files were read by an older", ".classdata");
        assertThat(jarquet("scan", empty, "-o", dataset).exitCode()).isEqualTo(1);

        assertThat(dataset.resolve("dataset.json")).hasContent(before);
    }

    @Test
    void theFirstScanUpgradesItInOneCommitAndSaysSo(@TempDir Path more) throws IOException {
        copyFormat(1);
        new Jar().add("notes.txt", "no classes").writeTo(more.resolve("more.jar"));

        assertThat(jarquet("scan", more, "-o", dataset).out())
                .contains("from format 1 to 2", "3 files were read by an older");

        assertThat(jarquet("info", dataset).out()).contains("version 2, commit 4", "upgrade to format 2");
        assertThat(jarquet("scan", more, "-o", dataset).out()).doesNotContain("Upgraded");
    }

    @Test
    void compactSaysThatItUpgradesAndLeavesTheFilesOutdated() throws IOException {
        copyFormat(1);

        assertThat(jarquet("compact", dataset).out()).contains("from format 1 to 2");
        assertThat(jarquet("info", dataset).out()).contains("version 2", "3 files were read by an older");
    }

    @Test
    void theJavaSummaryTellsOfTheUpgrade(@TempDir Path more) throws IOException {
        copyFormat(1);
        new Jar().add("notes.txt", "no classes").writeTo(more.resolve("more.jar"));
        Scan scan = Scan.of(List.of(more)).into(dataset);

        ScanSummary first = scan.run();

        assertThat(first.upgradedFromFormat()).hasValue(1);
        assertThat(first.outdatedFiles()).isEqualTo(3);
        assertThat(scan.run().upgradedFromFormat()).isEmpty();
    }

    @Test
    void format2KeepsItsOperands() throws IOException {
        copyFormat(2);

        assertThat(jarquet("uses", dataset, "java.lang.Exception#new", "--by-argument", "0", "--format", "csv")
                        .out())
                .contains("größe");
    }

    private void assertHasItsRows() {
        List<String> rows =
                jarquet("sql", dataset, "--format", "csv", """
                        SELECT DISTINCT unnest([
                            (SELECT string_agg(name, ' ' ORDER BY name) FROM classes),
                            (SELECT string_agg(DISTINCT path, ' ' ORDER BY path) FROM class_occurrences),
                            (SELECT group_id || ':' || version FROM archives WHERE path = 'shapes-1.0.jar'),
                            (SELECT kind FROM errors),
                            (SELECT value FROM manifest_attributes),
                            (SELECT provider FROM services),
                            (SELECT name || ' ' || descriptor FROM record_components),
                            (SELECT string_agg(match_value, ' ' ORDER BY match_value) FROM switch_cases),
                            (SELECT DISTINCT catch_type FROM exception_handlers),
                            (SELECT 'throws ' || name FROM thrown_exceptions),
                            (SELECT text FROM instructions JOIN constants USING (class_id, constant_index)
                             WHERE opcode = 'ldc')
                        ]) AS fact
                        """).out().lines().toList();

        assertThat(rows)
                .containsExactlyInAnyOrder(
                        "fact",
                        "module-info shapes/Shape shapes/Shape$Square",
                        "app.war!/lib/copy.jar shapes-1.0.jar",
                        "example:1.0",
                        "empty_file",
                        "test",
                        "shapes.Shape$Square",
                        "side I",
                        "1 2",
                        "java/lang/IllegalStateException",
                        "throws java/lang/Exception",
                        "größe");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void itIsIndexedWithoutItsJarsAndStaysAsItWas(int format) throws IOException {
        copyFormat(format);
        String before = Files.readString(dataset.resolve("dataset.json"));
        Run plain = jarquet("uses", dataset, "java.lang.Record#new", "--format", "csv");

        assertThat(jarquet("index", dataset).exitCode()).isZero();

        assertThat(dataset.resolve("index/index.json")).exists();
        assertThat(dataset.resolve("dataset.json")).hasContent(before);
        assertThat(jarquet("uses", dataset, "java.lang.Record#new", "--format", "csv")
                        .out())
                .contains("<init>")
                .isEqualTo(plain.out());
        assertHasItsRows();
    }
}
