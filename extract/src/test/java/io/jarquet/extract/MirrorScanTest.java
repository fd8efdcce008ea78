package io.jarquet.extract;

import static io.jarquet.extract.Inputs.write;
import static io.jarquet.extract.Inputs.writeJar;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.storage.LocalStorage;
import io.jarquet.dataset.internal.upkeep.Compaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** POM files and the log of changes. */
class MirrorScanTest {
    private Path in;
    private Path out;

    @BeforeEach
    void name(@TempDir Path folder) {
        in = folder.resolve("in");
        out = folder.resolve("out");
    }

    private static byte[] pom(String artifact, String version) {
        return "<project><groupId>org.acme</groupId><artifactId>%s</artifactId><version>%s</version></project>"
                .formatted(artifact, version)
                .getBytes(UTF_8);
    }

    private Scan scan() {
        return Scan.of(List.of(in)).into(out);
    }

    private List<String> rows(String table, String... columns) {
        return DatasetRows.raw(out, table).stream()
                .map(row -> List.of(columns).stream().map(row::get).toList().toString())
                .sorted()
                .toList();
    }

    @Test
    void pomsAreStoredWholeAndFollowTheirFiles() throws IOException {
        writeJar(in.resolve("org/acme/a/1/a-1.jar"), 1);
        Path parent = write(in.resolve("org/acme/p/1/p-1.pom"), pom("p", "${revision}"));
        Path odd = write(in.resolve("odd.pom"), pom("stated", "2"));
        write(in.resolve("org/acme/cut/1/cut-1.pom"), "<project>".getBytes(UTF_8));
        scan().include("*.jar").run();
        assertThat(rows("poms", "group_id", "artifact_id", "version", "problem"))
                .containsExactly(
                        "[org.acme, cut, 1, it ends too early; download it again]",
                        "[org.acme, p, 1, null]",
                        "[org.acme, stated, 2, null]");

        Files.write(parent, pom("p", "1"));
        Files.delete(odd);
        scan().exclude("cut").run();
        assertThat(rows("poms", "artifact_id")).hasSize(3);
        scan().exclude("cut").prune(true).run();
        assertThat(rows("poms", "artifact_id")).containsExactly("[cut]", "[p]");
        assertThat(DatasetRows.raw(out, "poms")).map(row -> row.get("content")).contains((Object) pom("p", "1"));
        DatasetRows.assertSoundAndTidy(out);
    }

    @Test
    void aNamedArchiveBringsThePomBesideItOrElseTheOneInside() throws IOException {
        write(in.resolve("a-1.pom"), pom("a", "1"));
        Path inner = Inputs.jar(3)
                .add("META-INF/maven/org.acme/b/pom.xml", pom("b", "1"))
                .writeTo(in.resolve("b-1.jar"));
        Scan.of(List.of(writeJar(in.resolve("a-1.jar"), 1), writeJar(in.resolve("a-1-tests.jar"), 2), inner))
                .into(out)
                .run();

        assertThat(rows("poms", "path")).containsExactly("[a-1.pom]");
        assertThat(DatasetRows.raw(out, "inner_poms").stream().map(row -> row.get("content")))
                .containsExactly((Object) pom("b", "1"));
    }

    @Test
    void eachScanLogsTheFilesWhoseBytesCameChangedOrWent() throws IOException {
        Path touched = writeJar(in.resolve("touched.jar"), 1);
        Path replaced = writeJar(in.resolve("replaced.jar"), 2);
        Path dropped = writeJar(in.resolve("dropped.jar"), 3);
        scan().run();
        Files.setLastModifiedTime(touched, FileTime.fromMillis(1000));
        writeJar(replaced, 2, 4);
        Files.delete(dropped);
        scan().run();
        Compaction.run(new LocalStorage(out));
        scan().prune(true).run();

        assertThat(rows("archive_changes", "scan_id", "change", "path"))
                .containsExactly(
                        "[1, added, dropped.jar]",
                        "[1, added, replaced.jar]",
                        "[1, added, touched.jar]",
                        "[2, changed, replaced.jar]",
                        "[3, dropped, dropped.jar]");
        List<Map<String, Object>> history = DatasetRows.raw(out, "archive_changes").stream()
                .filter(row -> "replaced.jar".equals(row.get("path")))
                .toList();
        assertThat(history.get(1).get("old_sha256"))
                .isNotNull()
                .isEqualTo(history.get(0).get("new_sha256"));
        assertThat(rows("archives", "path", "sha256"))
                .contains("[replaced.jar, " + history.get(1).get("new_sha256") + "]");
        DatasetRows.assertSoundAndTidy(out);
    }
}
