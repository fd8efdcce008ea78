package io.jarquet.maven.internal.osv;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdvisoriesTest {
    @TempDir
    private Path folder;

    private static String entry(String id, String ecosystem, String affected, String more) {
        return "{'id': '%s', %s 'affected': [{'package': {'ecosystem': '%s', 'name': 'g:a'}, %s}]}"
                .formatted(id, more, ecosystem, affected)
                .replace('\'', '"');
    }

    private Advisory advisory(String affected) throws IOException {
        Path file = Files.writeString(folder.resolve("one.json"), entry("A", "Maven", affected, ""));
        return Advisories.read(file).all().get(0);
    }

    private static String range(String type, String events) {
        return Arrays.stream(events.split(" "))
                .map(event -> "{'" + event.replace("=", "': '") + "'}")
                .collect(Collectors.joining(",", "'ranges': [{'type': '" + type + "', 'events': [", "]}]"));
    }

    @ParameterizedTest
    @CsvSource({
        "ECOSYSTEM, introduced=0 fixed=1.26.0, 0-alpha 1.9 1.26.0-rc1, 1.26 1.26.0 1.100, ",
        "ECOSYSTEM, introduced=2.0-beta9 fixed=2.15.0, 2.0-beta9 2.0-rc1 2.14.1, 2.0-beta8 2.15.0, ",
        "ECOSYSTEM, fixed=3.2.5 introduced=3 fixed=1.0.2 introduced=1, 1.0.1 3.2.4, 0.9 2 3.2.5, ",
        "ECOSYSTEM, introduced=1 last_affected=2, 1 2 2.0, 2.0.1, ",
        "ECOSYSTEM, last_affected=2 introduced=2, 2, 1 3, ",
        "ECOSYSTEM, introduced=1 limit=2 limit=3, 2.5, 3, ",
        "ECOSYSTEM, introduced=1 limit=*, 99, 0.1, ",
        "ECOSYSTEM, fixed=2, , , 1",
        // Maven puts an unknown qualifier after its release, and SemVer before it.
        "SEMVER, introduced=1.0.0-beta.2 fixed=1.0.0, 1.0.0-beta.11 1.0.0-jre, 1.0.0-beta 1.0.0+b 1.1, 1.0.0.Final",
        "SEMVER, introduced=0, 1.0.0.Final, , ",
        "GIT, introduced=0 fixed=abc, , , 1"
    })
    void rangesAreEvaluatedAsTheSpecificationSays(
            String type, String events, String affected, String unaffected, String unknown) throws IOException {
        Advisory advisory = advisory(range(type, events));
        String[] versions = {unaffected, unknown, affected};
        for (Verdict verdict : Verdict.values()) {
            String listed = versions[Arrays.asList(Verdict.values()).indexOf(verdict)];
            for (String version : listed == null ? new String[0] : listed.split(" ")) {
                assertThat(advisory.judge(version)).as(version).isEqualTo(verdict);
            }
        }
    }

    @Test
    void listedVersionsCountBesideRangesAndAnUnknownVersionIsUnknown() throws IOException {
        Advisory both = advisory("'versions': ['5.0'], " + range("ECOSYSTEM", "introduced=1 fixed=2"));
        assertThat(both.judge("5.0")).isEqualTo(Verdict.AFFECTED);
        assertThat(both.judge("5.1")).isEqualTo(Verdict.UNAFFECTED);
        assertThat(both.judge(null)).isEqualTo(Verdict.UNKNOWN);
        assertThat(both.fixAfter("1.5")).contains("2");
        assertThat(advisory("'versions': ['1'], " + range("GIT", "introduced=0"))
                        .judge("2"))
                .isEqualTo(Verdict.UNAFFECTED);
        assertThat(advisory(range("ECOSYSTEM", "introduced=0")).judge(null)).isEqualTo(Verdict.AFFECTED);
    }

    @Test
    void aFolderAndAZipAreReadWholeAndWhatIsPassedOverIsCounted() throws IOException {
        String one = "'versions': ['1']";
        Files.writeString(folder.resolve("a.json"), "\ufeff" + entry("A", "Maven", one, ""));
        Files.writeString(folder.resolve("b.json"), entry("B", "Maven:https://repository.test", one, ""), UTF_16);
        Files.writeString(folder.resolve("c.json"), entry("C", "Maven", one, "'modified': '2020-01-01T00:00:00Z',"));
        Files.writeString(folder.resolve("cut.json"), "{\"id\": ");
        Files.writeString(folder.resolve("README.md"), "Advisories");
        try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("all.zip")))) {
            zip.putNextEntry(new ZipEntry("C.json"));
            zip.write(entry("C", "Maven", one, "'modified': '2021-01-01T00:00:00Z', 'withdrawn': '2021',")
                    .getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("D.json"));
            zip.write(entry("D", "npm", one, "").getBytes(UTF_8));
        }

        Advisories read = Advisories.read(folder);
        assertThat(read.all()).map(advisory -> advisory.heading().id()).containsExactly("A", "B");
        assertThat(new int[] {read.entries(), read.withdrawn(), read.foreign()}).containsExactly(4, 1, 1);
        assertThat(read.unreadable()).singleElement().asString().endsWith("cut.json: not JSON");
    }

    @Test
    void aPathWithoutAdvisoriesIsRefused() throws IOException {
        assertThatThrownBy(() -> Advisories.read(folder)).hasMessageContaining("holds no OSV advisory");
        Path other = Files.writeString(folder.resolve("package.json"), "{\"name\": \"x\"}");
        assertThatThrownBy(() -> Advisories.read(other)).hasMessageContaining("package.json: not an OSV advisory");
    }
}
