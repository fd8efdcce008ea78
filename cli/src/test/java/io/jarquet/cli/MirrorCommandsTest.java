package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.cli.internal.command.Commands;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** From {@code fetch} to a gate, as a mirror's owner types it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MirrorCommandsTest {
    private static final String AWKWARD = """
            FROM (VALUES (1.50::DOUBLE, '=a,"b"', true, ['x', 'y']), (2, NULL, false, []), (3, 'two
            lines', true, NULL)) t(n, text, flag, list)""";

    private Path folder;
    private Path settings;
    private Path dataset;

    @BeforeAll
    void fetchAndScan(@TempDir Path temporary) throws IOException {
        folder = temporary;
        settings = Files.writeString(folder.resolve("settings.xml"), "<settings/>");
        publish("base", "1");
        publish("app", "1", "web:1", "io:2");
        publish("web", "1", "text:1", "io:1");
        publish("text", "1");
        publish("io", "1");
        publish("io", "2");
        dataset = fetchAndScan("g:app:1\ng:io:1\n", "first");
    }

    private void publish(String artifact, String version, String... dependencies) throws IOException {
        String name = "<groupId>g</groupId><artifactId>%s</artifactId><version>%s</version>";
        StringBuilder pom = new StringBuilder("<project>" + name.formatted(artifact, version));
        Path stem = Files.createDirectories(folder.resolve("remote/g/" + artifact + "/" + version))
                .resolve(artifact + "-" + version);
        if (!artifact.equals("base")) {
            pom.append("<parent>" + name.formatted("base", "1") + "</parent>");
            String type = artifact + "/V" + version;
            new Jar().add(type + ".class", new ClassForge(type).build()).writeTo(Path.of(stem + ".jar"));
        }
        pom.append(artifact.equals("base") ? "<packaging>pom</packaging>" : "").append("<dependencies>");
        for (String dependency : dependencies) {
            pom.append("<dependency>" + name.formatted((Object[]) dependency.split(":", -1)) + "</dependency>");
        }
        Files.writeString(Path.of(stem + ".pom"), pom + "</dependencies></project>");
    }

    private Path fetchAndScan(String list, String name) {
        Path jars = folder.resolve(name);
        Run fetch = Run.withInput(
                list.getBytes(UTF_8),
                "fetch",
                "-",
                "-o",
                jars,
                "--repository",
                folder.resolve("remote").toUri(),
                "--settings",
                settings,
                list.contains("sha256") ? "--debug" : "--with-dependencies");
        assertThat(fetch.exitCode()).as(fetch.err()).isZero();
        Path scanned = folder.resolve(name + "-dataset");
        assertThat(jarquet("scan", jars, "-o", scanned, "--no-index").exitCode())
                .isZero();
        return scanned;
    }

    private static String sha256(byte[] bytes) throws NoSuchAlgorithmException {
        return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    }

    @Test
    void aLockFileRebuildsACorpusWithTheSameDigest() throws Exception {
        Set<String> checksums = new TreeSet<>();
        try (Stream<Path> files = Files.walk(folder.resolve("remote"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                checksums.add(sha256(Files.readAllBytes(file)) + "\n");
            }
        }
        String digest = "sha256:" + sha256(String.join("", checksums).getBytes(UTF_8));
        Run lock = jarquet("info", dataset, "--lock");
        assertThat(lock.err()).isEmpty();
        assertThat(lock.out().lines()).hasSize(12).startsWith("# Corpus " + digest);

        Path again = fetchAndScan(lock.out(), "second");
        assertThat(jarquet("info", again).out()).contains(digest);
        assertThat(jarquet("report", again, "class-versions").out()).contains("Corpus: " + digest + ".");

        new Jar().add("a.txt", "").writeTo(folder.resolve("second/nameless.jar"));
        jarquet("scan", folder.resolve("second"), "-o", again, "--no-index");
        Run partial = jarquet("info", again, "--lock");
        assertThat(partial.out()).doesNotContain(digest).contains("# nameless.jar: no coordinates");
        assertThat(partial.err()).contains("1 file cannot be fetched");
    }

    @Test
    void depsPrintsATreeOrRows() {
        assertThat(jarquet("deps", dataset, "g:app:1").out().lines())
                .containsSequence("+- g:web:1", "|  \\- g:text:1", "\\- g:io:2");
        assertThat(jarquet("deps", dataset, "g:text", "--reverse", "--only", "g:io,g:app:[1,2),(3,)", "--format", "csv")
                        .out()
                        .lines())
                .containsExactly(
                        "group_id,artifact_id,version,scope,depth,via,resolved_version,classifier",
                        "g,app,1,compile,2,g:web:1,1,");
        assertThat(jarquet("deps", dataset, "app").exitCode()).isEqualTo(2);
    }

    @Test
    @Tag("slow")
    void diffTakesTheHighestVersionInARange() {
        assertThat(jarquet("diff", dataset, "g:io:(,2)", "g:io:[1,)").out())
                .contains("g:io:(,2) is taken as g:io:1.", "g:io:[1,) is taken as g:io:2.");
    }

    @Test
    @Tag("slow")
    void aSelectionNarrowsWhatBelongsToNoArchive() {
        String counts = "SELECT (SELECT count(*) FROM poms) || ' ' || (SELECT count(*) FROM dependencies) || ' '"
                + " || (SELECT count(*) FROM archive_changes) AS n";
        assertThat(jarquet("sql", dataset, counts, "--only", "g:io,g:web", "--latest", "--format", "csv")
                        .out())
                .isEqualTo("n\n2 2 2\n");
    }

    @Test
    @Tag("slow")
    void aGateFailsOnlyOnRowsThatTheBaselineLacks() throws IOException {
        Path baseline = folder.resolve("accepted.csv");
        assertThat(jarquet("report", dataset, "components", "--only", "g:io", "--fail-on-rows", "-o", baseline)
                        .exitCode())
                .isEqualTo(3);
        assertThat(jarquet("report", dataset, "components", "--only", "g:io", "--fail-on-rows", "--baseline", baseline)
                        .exitCode())
                .isZero();
        Files.writeString(baseline, " Path ;note\r\n\r\ng/app/1/app-1.jar ;fine\r\ng/lost.jar;\r\n", UTF_16);
        Run rest = jarquet("report", dataset, "components", "--baseline", baseline, "--fail-on-rows", "--limit", 1);
        assertThat(rest.exitCode()).isEqualTo(3);
        assertThat(rest.out())
                .contains("io@1", "left out: 1.", "match no row: 1.")
                .doesNotContain("app@1");

        Files.writeString(baseline, "path,hwo\ng/app/1/app-1.jar,is\n");
        Run misspelt = jarquet("report", dataset, "components", "--baseline", baseline);
        assertThat(misspelt.exitCode()).isEqualTo(1);
        assertThat(misspelt.err()).contains("accepted.csv: the result has no column 'hwo'");
        assertThat(jarquet("report", dataset, "--fail-on-rows").exitCode()).isEqualTo(2);
    }

    @Test
    @Tag("slow")
    void aSavedResultAcceptsItselfAndNothingElse() {
        for (String name : List.of("saved.csv", "saved.json")) {
            Path saved = folder.resolve(name);
            jarquet("sql", dataset, AWKWARD, "-o", saved);
            Run run = jarquet(
                    "sql",
                    dataset,
                    AWKWARD + " UNION ALL SELECT 2, 'new', false, []",
                    "--baseline",
                    saved,
                    "--format",
                    "csv");
            assertThat(run.out()).as(run.err()).isEqualTo("n,text,flag,list\n2.0,new,false,[]\n");
        }
    }

    @Test
    void aReaderThatLeavesEarlyDoesNotOpenTheGate() {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        Terminal terminal = new Terminal(InputStream.nullInputStream(), closed, OutputStream.nullOutputStream());
        assertThat(Commands.run(terminal, "sql", dataset.toString(), "FROM range(3)", "--fail-on-rows"))
                .isEqualTo(3);
    }
}
