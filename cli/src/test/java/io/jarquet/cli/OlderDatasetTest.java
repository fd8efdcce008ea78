package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.parquet.ParquetWriter;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.schema.internal.rows.Presence;
import io.jarquet.schema.internal.rows.RowBuffer;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.rows.TextColumn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Datasets as they would be had a table, a column or a revision of the extractor come after them. */
class OlderDatasetTest {
    private static final Map<String, byte[]> CLASSES = Javac.compile("class A { int x; }", "class B { int y; }");

    @TempDir
    Path in;

    @TempDir
    Path out;

    @BeforeEach
    void scanOneJar() throws IOException {
        addJar("A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"services", "fields", "line_numbers"})
    @Tag("slow")
    void aTableThatCameLaterNeverAnswersAndIsNeverPartlyFilled(String table) throws IOException {
        Files.delete(
                out.resolve(Dataset.open(out).manifest().files(table).get(0).path()));
        edit(manifest -> manifest.getAsJsonObject("tables").remove(table));

        assertThat(addJar("B").out()).contains("1 added");
        assertThat(jarquet("compact", out).exitCode()).isZero();

        assertThat(out.resolve(table)).isEmptyDirectory();
        assertThat(jarquet("verify", out).out()).contains("is sound");
        assertThat(jarquet("info", out).out()).containsPattern("(?m)^" + table + " +absent");
        assertThat(jarquet("sql", out, "SELECT count(*) FROM " + table).err())
                .contains(table + " is newer than this dataset; scan into a new dataset");
    }

    @Test
    void aColumnThatCameLaterIsNullInOlderFiles() throws IOException {
        String query = "SELECT owner, name, descriptor FROM enclosing_methods ORDER BY owner";
        replaceEnclosingMethodsWithAFileOfOwnersOnly();
        assertThat(rows(query)).containsExactly("Old,,");

        new Jar()
                .addAll(Javac.compile("class C { void m() { new Object() {}; } }"))
                .writeTo(in.resolve("C.jar"));
        jarquet("scan", in, "-o", out);
        assertThat(rows(query)).containsExactly("C,m,()V", "Old,,");
        assertThat(jarquet("verify", out).out()).contains("is sound");
        assertThat(out.resolve("views.sql")).content().containsOnlyOnce("union_by_name");

        jarquet("compact", out);
        assertThat(rows(query)).containsExactly("C,m,()V", "Old,,");
        assertThat(out.resolve("views.sql")).content().doesNotContain("union_by_name");
    }

    @Test
    void rereadReadsOnlyTheFilesThatAnOlderExtractorRead() throws IOException {
        edit(manifest -> manifest.add("extractor_revisions", new JsonObject()));

        assertThat(addJar("B").out()).contains("1 added, 0 changed", "1 file was read by an older Jarquet", "--reread");
        assertThat(jarquet("scan", in, "-o", out, "--reread").out())
                .contains("0 added, 1 changed, 1 unchanged", "2 entries, 2 distinct")
                .doesNotContain("Outdated");
        assertThat(jarquet("info", out).out()).doesNotContain("Outdated");
    }

    @Test
    void whatANewerJarquetAddedIsRefusedAsSuch() throws IOException {
        edit(manifest -> manifest.getAsJsonObject("tables").add("novelties", JsonParser.parseString("[]")));

        assertThat(jarquet("compact", out).err()).contains("the table novelties", "upgrade Jarquet");
    }

    private Run addJar(String name) throws IOException {
        new Jar()
                .add("META-INF/MANIFEST.MF", "Created-By: " + name + "\n")
                .add("META-INF/services/Service", name + "\n")
                .add(name + ".class", CLASSES.get(name + ".class"))
                .writeTo(in.resolve(name + ".jar"));
        return jarquet("scan", in, "-o", out);
    }

    private List<String> rows(String query) {
        return jarquet("sql", out, "--format", "csv", query)
                .out()
                .lines()
                .skip(1)
                .toList();
    }

    private void edit(Consumer<JsonObject> edit) throws IOException {
        Path file = out.resolve("dataset.json");
        JsonObject manifest = JsonParser.parseString(Files.readString(file)).getAsJsonObject();
        edit.accept(manifest);
        Files.writeString(file, manifest.toString());
    }

    private void replaceEnclosingMethodsWithAFileOfOwnersOnly() throws IOException {
        long classId = Dataset.open(out).manifest().files("classes").get(0).minId();
        var buffer = new RowBuffer() {};
        var table = new Table(buffer, "enclosing_methods", Scope.CLASS_DETAIL, "") {
            final TextColumn owner = text("owner", Presence.REQUIRED, "");
        };
        buffer.beginClass(classId);
        table.addRow();
        table.owner.set("Old");
        var bytes = new ByteArrayOutputStream();
        try (var encoder = new RowGroupEncoder()) {
            var writer = new ParquetWriter(table, bytes);
            writer.append(encoder.encode(table));
            writer.finish();
        }
        var checksum = new CRC32C();
        checksum.update(bytes.toByteArray());
        Files.write(
                out.resolve(
                        Dataset.open(out).manifest().files(table.name()).get(0).path()),
                bytes.toByteArray());
        edit(manifest -> {
            JsonObject file = manifest.getAsJsonObject("tables")
                    .getAsJsonArray(table.name())
                    .get(0)
                    .getAsJsonObject();
            Map.of("rows", 1, "columns", 2, "bytes", bytes.size(), "min_id", classId, "max_id", classId)
                    .forEach(file::addProperty);
            file.addProperty("crc32c", DataFile.toHex(checksum));
        });
    }
}
