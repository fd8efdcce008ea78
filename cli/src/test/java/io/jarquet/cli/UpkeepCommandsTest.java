package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static io.jarquet.cli.ScanCommandTest.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpkeepCommandsTest {
    private static final Map<String, byte[]> CLASSES = Javac.compile("class A { int x, y; }", "class B { int z; }");

    @TempDir
    Path folder;

    private Path in;
    private Path out;

    /** Two scans, so that the tables with rows have two files each. */
    @BeforeEach
    void scanTwice() throws IOException {
        in = folder.resolve("in");
        out = folder.resolve("out");
        for (String name : CLASSES.keySet()) {
            new Jar().add(name, CLASSES.get(name)).writeTo(in.resolve(name + ".jar"));
            jarquet("scan", in, "-o", out, "--skip", "line_numbers");
        }
    }

    @Test
    void infoShowsTablesAndHistory() {
        String text = jarquet("info", out).out();

        assertThat(text)
                .containsPattern("(?m)^fields +3 +[0-9.]+ k?B +2$")
                .containsPattern("(?m)^line_numbers +skipped$");
        assertThat(text.lines().filter(line -> line.contains("scan " + in + ": 1 added")))
                .hasSize(2);
    }

    @Test
    void compactJoinsFilesOnce() {
        assertThat(jarquet("compact", out).out()).startsWith("Compacted");
        assertThat(jarquet("info", out).out()).containsPattern("(?m)^fields +3 +[0-9.]+ k?B +1$");
        assertThat(jarquet("compact", out).out()).contains("already compact");
        assertThat(jarquet("verify", out).out()).contains("is sound");
    }

    @Test
    void verifyNamesEachMissingCutOrAlteredFile() throws IOException {
        Files.delete(out.resolve(firstFile("fields")));
        Files.write(out.resolve(firstFile("entries")), new byte[10]);
        flipAByte(firstFile("methods"));

        Run run = jarquet("verify", out);

        assertFails(run, "the dataset is damaged");
        assertThat(run.out())
                .contains(firstFile("fields") + ": no such file")
                .contains(firstFile("entries") + ": has 10 bytes")
                .contains(firstFile("methods") + ": its checksum");
    }

    @ParameterizedTest(name = "cut: {0}")
    @ValueSource(booleans = {true, false})
    void aMissingOrCutFileStopsEveryCommandAndNothingIsDeleted(boolean cut) throws IOException {
        String path = firstFile("methods");
        Files.delete(out.resolve(path));
        if (cut) {
            Files.write(out.resolve(path), new byte[10]);
        }
        Files.writeString(out.resolve("fields/999999.parquet"), "perhaps the only good one");
        List<Path> before = allFiles();

        for (Run run : List.of(jarquet("info", out), jarquet("compact", out), jarquet("scan", in, "-o", out))) {
            assertFails(run, "the dataset is damaged (" + path + (cut ? ": has 10 bytes" : ": no such file"));
        }
        assertThat(allFiles()).isEqualTo(before);
    }

    @Test
    void anOlderManifestCostsNoFileAndTheAdviceMendsIt() throws IOException {
        Path manifest = out.resolve("dataset.json");
        String older = Files.readString(manifest);
        jarquet("compact", out);
        String latest = Files.readString(manifest);
        Files.writeString(manifest, older);

        for (Run run : List.of(jarquet("compact", out), jarquet("scan", in, "-o", out), jarquet("verify", out))) {
            assertFails(run, "if dataset.json is an older copy, put the latest one back");
            assertThat(run.err()).doesNotContain("deletes it");
        }
        Files.writeString(manifest, latest);

        Run verify = jarquet("verify", out);
        assertThat(verify.out()).contains("is sound");
        assertThat(verify.err()).isEmpty();
    }

    @Test
    void aTableThatTheManifestLeavesOutKeepsItsFiles() throws IOException {
        Path data = out.resolve(firstFile("fields"));
        editManifest(manifest -> manifest.getAsJsonObject("tables").remove("fields"));

        assertThat(jarquet("compact", out).exitCode()).isZero();
        assertThat(data).exists();
    }

    @Test
    void writersOfTablesLeaveTheIndexAlone() throws IOException {
        Path nested = Files.createDirectories(out.resolve("index/classes")).resolve("1.parquet");
        List<Path> index = List.of(Files.createFile(nested), Files.createFile(out.resolve("index/2.parquet")));

        assertThat(jarquet("scan", in, "-o", out, "--no-index").exitCode()).isZero();
        assertThat(jarquet("verify", out).err()).isEmpty();
        assertThat(allFiles()).containsAll(index);
    }

    @Test
    void compactDoesNotHideDamageUnderANewChecksum() throws IOException {
        flipAByte(firstFile("methods"));

        assertFails(jarquet("compact", out), firstFile("methods"));
        assertThat(jarquet("verify", out).exitCode()).isEqualTo(1);
    }

    @Test
    void verifyFindsReferencesToRowsThatAreNotThere() throws IOException {
        editManifest(manifest -> {
            manifest.getAsJsonObject("tables").getAsJsonArray("classes").remove(0);
            manifest.getAsJsonObject("tables").getAsJsonArray("archives").remove(0);
        });

        Run run = jarquet("verify", out);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .contains("entries: class_id points at no row of classes")
                .contains(firstFile("fields") + ": class_id points at no row of classes")
                .contains(firstFile("entries") + ": archive_id points at no row of archives");
    }

    @Test
    void verifyFindsClassesThatTheViewsShouldHide() throws IOException {
        editManifest(manifest ->
                manifest.getAsJsonObject("tables").getAsJsonArray("entries").remove(0));

        assertThat(jarquet("verify", out).out()).contains("classes: 1 occur in no archive");
    }

    @Test
    void aLeftoverIsNoDamageAndTheNextWriterClearsIt() throws IOException {
        Path stray = Files.copy(out.resolve(firstFile("fields")), out.resolve("fields/999999.parquet"));
        Files.delete(out.resolve("views.sql"));

        Run run = jarquet("verify", out);
        jarquet("scan", in, "-o", out);

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("fields/999999.parquet: not part of the dataset", "views.sql: missing");
        assertThat(stray).doesNotExist();
        assertThat(jarquet("verify", out).err()).isEmpty();
    }

    @Test
    void aNewerFormatIsRefusedWithBothVersions() throws IOException {
        Files.writeString(out.resolve("dataset.json"), "{\"format_version\": 7}");

        for (Run run : new Run[] {jarquet("info", out), jarquet("compact", out), jarquet("scan", in, "-o", out)}) {
            assertFails(run, "format version 7, and this Jarquet reads up to version 2");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "[]", "{\"name\": \"other\"}", "{\"format_version\": 1}", "{\"format_version\": 1, \"co"})
    @Tag("slow")
    void aManifestThatIsNotOursIsRefusedAndNothingIsDeleted(String text) throws IOException {
        Path data = out.resolve(firstFile("fields"));
        Files.writeString(out.resolve("dataset.json"), text);

        assertFails(jarquet("scan", in, "-o", out), "not a dataset, or a damaged one");
        assertThat(data).exists();
    }

    @Test
    void aManifestCannotNameAFileOutsideTheDataset() throws IOException {
        editManifest(manifest -> manifest.getAsJsonObject("tables")
                .getAsJsonArray("fields")
                .get(0)
                .getAsJsonObject()
                .addProperty("path", "fields/../../1.parquet"));

        assertFails(jarquet("info", out), "bad or repeated path");
    }

    private String firstFile(String table) {
        return Dataset.open(out).manifest().files(table).get(0).path();
    }

    private List<Path> allFiles() throws IOException {
        try (Stream<Path> files = Files.walk(out)) {
            return files.sorted().toList();
        }
    }

    private void flipAByte(String path) throws IOException {
        byte[] bytes = Files.readAllBytes(out.resolve(path));
        bytes[bytes.length / 3] ^= 1;
        Files.write(out.resolve(path), bytes);
    }

    private void editManifest(Consumer<JsonObject> edit) throws IOException {
        Path file = out.resolve("dataset.json");
        JsonObject manifest = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        edit.accept(manifest);
        Files.writeString(file, manifest.toString());
    }
}
