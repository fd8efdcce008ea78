package io.jarquet.extract.internal.archive;

import static io.jarquet.extract.internal.archive.Scanned.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ForgedZip;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestAndServicesTest {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"%s", "\uFEFF%s", "%s\n", "%s\n\n\n", "\n%s\n \n", "%s\n\032"})
    void aManifestReadsTheSameHoweverItWasSaved(String frame) throws IOException {
        String text = frame.formatted("A: 1\nLong: first\n  second\nA: 2\nTight:x\n\nName: p/\n q/\nSealed: true");
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            Scanned scanned = scan(MANIFEST, bytes(text.replace("\n", lineEnd)));

            assertThat(scanned.rows("manifest_attributes", "ordinal", "section", "name", "value"))
                    .containsExactly(
                            "0 null A 1",
                            "1 null Long first second",
                            "2 null A 2",
                            "3 null Tight x",
                            "4 p/q/ Sealed true");
            assertThat(scanned.errors()).isEmpty();
        }
    }

    @Test
    void aLineWrappedInsideACharacterIsJoined() throws IOException {
        Scanned scanned = scan("meta-inf/manifest.mf", "By: Ren\303\r\n \251\r\n".getBytes(ISO_8859_1));

        assertThat(scanned.rows("manifest_attributes", "value")).containsExactly("René");
    }

    @Test
    void aBadLineIsNamedAndTheOthersAreKept() throws IOException {
        Scanned scanned = scan(MANIFEST, bytes("Class-Path: a.jar\nb.jar\nMain-Class: p.A\n"));

        assertThat(scanned.rows("manifest_attributes", "name")).containsExactly("Class-Path", "Main-Class");
        assertThat(scanned.errors())
                .singleElement()
                .asString()
                .startsWith("malformed_metadata " + MANIFEST + " line 2");
    }

    @ParameterizedTest
    @CsvSource({
        "Multi-Release: true|, true",
        "multi-release: TRUE|, true",
        "Multi-Release: false|, false",
        "A: 1||Name: p|Multi-Release: true|, false",
        "A: 1||Multi-Release: true|, false"
    })
    void multiReleaseCountsOnlyInTheMainSection(String lines, String expected) throws IOException {
        assertThat(scan(MANIFEST, bytes(lines.replace('|', '\n'))).rows("archives", "is_multi_release"))
                .containsExactly(expected);
    }

    @Test
    void aSectionOfVeryManyHeadersKeepsItsName() throws IOException {
        Scanned scanned = scan(MANIFEST, bytes("A: 1\n\nName: p\n" + "B: 2\n".repeat(9000)));

        assertThat(scanned.rows("manifest_attributes", "section", "name").subList(1, 9001))
                .containsOnly("p B");
    }

    @Test
    void publishedManifestsAgreeWithTheJdk() throws IOException {
        Path jar = RealJars.named("guava-33.5.0-jre.jar");
        try (var file = new JarFile(jar.toFile())) {
            assertThat(Scanned.of(jar).rows("manifest_attributes", "name", "value"))
                    .containsExactlyElementsOf(file.getManifest().getMainAttributes().entrySet().stream()
                            .map(header -> header.getKey() + " " + header.getValue())
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "WEB-INF/classes/", "BOOT-INF/classes/"})
    void providersAreTheLinesWithoutComments(String prefix) throws IOException {
        Scanned scanned = scan(prefix + "META-INF/services/p.Api", bytes("\uFEFFp.A\r\n# no\r\n\r\n\tp.B # yes\rp.C"));

        assertThat(scanned.rows("services", "ordinal", "service", "provider"))
                .containsExactly("0 p.Api p.A", "1 p.Api p.B", "2 p.Api p.C");
    }

    @ParameterizedTest
    @ValueSource(strings = {"META-INF/services/org/notes.txt", "META-INF/services/.DS_Store", "x/META-INF/MANIFEST.MF"})
    void filesThatOnlyLieNearMetadataAreResources(String name) throws IOException {
        Scanned scanned = scan(name, bytes("A: 1"));

        assertThat(scanned.maps("services")).isEmpty();
        assertThat(scanned.maps("manifest_attributes")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {MANIFEST, "META-INF/services/p.Api", "META-INF/maven/g/a/pom.properties"})
    void utf16AndHugeFilesAreRefusedWithTheCause(String name) throws IOException {
        assertThat(scan(name, "A: 1".getBytes(UTF_16)).errors())
                .singleElement()
                .asString()
                .contains("malformed_metadata", "UTF-16");
        var huge = new ForgedZip().stored(name, new byte[1]).with(entry -> entry.size = 1 << 30);
        assertThat(Scanned.of(folder.resolve("a.jar"), huge.toBytes()).errors())
                .singleElement()
                .asString()
                .contains("limit_exceeded", "16 MiB");
    }

    private Scanned scan(String name, byte[] content) throws IOException {
        return Scanned.of(new Jar().add(name, content).writeTo(folder.resolve("a.jar")));
    }
}
