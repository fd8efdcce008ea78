package io.jarquet.extract.internal.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.ForgedZip;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenamedClassesTest {
    private static final byte[] CLASS = new ClassForge("p/A").build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {".classdata", ".esclazz", ".clazz", ".SCL.lombok"})
    void aKnownSuffixIsReadInAJarAndOnDisk(String suffix) throws IOException {
        new Jar().add("p/A" + suffix, CLASS).add("p/B" + suffix, "a resource").writeTo(folder.resolve("agent.jar"));
        Files.write(folder.resolve("C" + suffix), CLASS);
        Files.writeString(folder.resolve("D" + suffix), "a resource");

        Scanned scanned = Scanned.of(folder);

        assertThat(classEntries(scanned)).containsExactly("p/A" + suffix, "C" + suffix);
        assertThat(scanned.classes).containsOnly(new String(CLASS, ISO_8859_1));
        assertThat(scanned.errors()).isEmpty();
    }

    @Test
    void aNestedClassGivesAnyOtherSuffixAway() throws IOException {
        new Jar()
                .add("p/A.hidden", CLASS)
                .add("p/A$1.hidden", CLASS)
                .add("p/notes.hidden", "a resource")
                .add("p/A$1.html", "<html>")
                .add("p/unopened.html", CLASS)
                .add("p/unopened.bin", CLASS)
                .writeTo(folder.resolve("agent.jar"));

        assertThat(classEntries(Scanned.of(folder))).containsExactly("p/A.hidden", "p/A$1.hidden");
    }

    @Test
    void aClassThatPosesAsAFolderIsReadSinceTheJvmFindsIt() throws IOException {
        Path jar = Files.write(
                folder.resolve("a.jar"),
                new ForgedZip()
                        .deflated("p/A.class/", CLASS)
                        .stored("p/B.class/", new byte[0])
                        .toBytes());
        try (var file = new JarFile(jar.toFile())) {
            assertThat(file.getInputStream(file.getEntry("p/A.class"))).hasBinaryContent(CLASS);
        }

        Scanned scanned = Scanned.of(jar);

        assertThat(classEntries(scanned)).containsExactly("p/A.class/");
        assertThat(scanned.maps("entries")).hasSize(1);
    }

    @Test
    void aMachOBinaryAndAShortFileAreNoClasses() throws IOException {
        new Jar()
                .add("fat$1.jnilib", HexFormat.of().parseHex("cafebabe0000000200000007"))
                .add("A.classdata", HexFormat.of().parseHex("cafebabe"))
                .add("B.classdata", "")
                .writeTo(folder.resolve("a.jar"));

        Scanned scanned = Scanned.of(folder);

        assertThat(scanned.classes).isEmpty();
        assertThat(scanned.errors()).isEmpty();
    }

    @Test
    void aDamagedRenamedClassIsAnErrorAndADamagedResourceIsNot() throws IOException {
        byte[] zip = new ForgedZip()
                .deflated("A.classdata", CLASS)
                .with(entry -> entry.crc++)
                .deflated("B.classdata", CLASS)
                .with(entry -> entry.data[0] = -1)
                .deflated("C$1.txt", CLASS)
                .with(entry -> entry.data[0] = -1)
                .toBytes();

        assertThat(Scanned.of(folder.resolve("a.jar"), zip).rows("errors", "kind", "entry_name"))
                .containsExactly("corrupt_entry A.classdata", "corrupt_entry B.classdata");
    }

    private static List<String> classEntries(Scanned scanned) {
        return scanned.maps("entries").stream()
                .filter(entry -> entry.get("class_id") != null)
                .map(entry -> String.valueOf(entry.get("name")))
                .toList();
    }
}
