package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Catalogue;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShowTest {
    private static final Map<String, byte[]> FIRST =
            Javac.compile("package a; class Twin { int first; static class In {} }");
    private static final byte[] SECOND =
            Javac.compile("package a; class Twin { int second; }").get("a/Twin.class");

    @TempDir
    static Path folder;

    private static Path dataset;

    @BeforeAll
    static void scan() throws IOException {
        byte[] odd = Javac.compile("class Odd { int abcdef; @Deprecated void f() {} }")
                .get("Odd.class");
        // The annotations' body, under the name of an attribute that it is too long for.
        byte[] faulty =
                replace(replace(odd, "\0\31RuntimeVisibleAnnotations", "\0\11Signature"), "abcdef", "\33[2J\n\7");
        new Jar()
                .addAll(FIRST)
                .add("Odd.class", faulty)
                .add("a/Broken.class", "junk")
                .writeTo(folder.resolve("in/one.jar"));
        new Jar().add("a/Twin.class", SECOND).addAll(Catalogue.classes()).writeTo(folder.resolve("in/two.jar"));
        dataset = scanInto("dataset");
    }

    private static byte[] replace(byte[] bytes, String old, String replacement) {
        return new String(bytes, StandardCharsets.ISO_8859_1)
                .replace(old, replacement)
                .getBytes(StandardCharsets.ISO_8859_1);
    }

    private static Path scanInto(String name, String... skipped) {
        Path in = folder.resolve("in");
        Path out = folder.resolve(name);
        Run scan = skipped.length == 0
                ? jarquet("scan", in, "-o", out)
                : jarquet("scan", in, "-o", out, "--skip", String.join(",", skipped));
        assertThat(scan.exitCode()).as(scan.err()).isZero();
        return out;
    }

    private static String show(Path from, String name) {
        Run run = jarquet("show", from, name);
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.out();
    }

    @Test
    void writesToAFileWhatItWouldPrint() {
        Path file = folder.resolve("In.txt");

        assertThat(jarquet("show", dataset, "a.Twin.In", "-o", file)).isEqualTo(new Run(0, "", ""));
        assertThat(jarquet("show", dataset, "a.Absent", "-o", file).exitCode()).isEqualTo(1);
        assertThat(file).hasContent(show(dataset, "a.Twin.In"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a/Twin$In", "a.Twin$In", "a.Twin.In", "a/Twin$In.class"})
    void takesANameAsPeopleWriteIt(String name) {
        assertThat(show(dataset, name))
                .startsWith("Classfile one.jar!/a/Twin$In.class\n")
                .contains("\nclass a.Twin$In\n");
    }

    @Test
    void listsClassesThatShareANameAndPicksOneByDigest() throws Exception {
        String digest =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(SECOND));

        assertThat(show(dataset, "a.Twin"))
                .contains("2 different classes", "one.jar!/a/Twin.class", "jarquet show DATASET 'a.Twin@")
                .contains("a.Twin@" + digest.substring(0, 12) + "\n    two.jar!/a/Twin.class");
        assertThat(show(dataset, "a.Twin@" + digest.substring(0, 8)))
                .contains("int second;")
                .doesNotContain("first");
        assertThat(jarquet("show", dataset, "a.Twin@" + "0".repeat(20)).err())
                .contains("no class named a.Twin has a SHA-256");
    }

    @Test
    void saysWhyAClassIsNotThere() {
        assertThat(jarquet("show", dataset, "twin"))
                .isEqualTo(new Run(
                        1, "", "jarquet: the dataset has no class named twin; it has a.Twin" + System.lineSeparator()));
        assertThat(jarquet("show", dataset, "a.Broken").err())
                .contains("a.Broken in one.jar could not be read", "magic");
        assertThat(jarquet("show", dataset, "'; DROP TABLE classes; --").err()).contains("no class named '; DROP");
    }

    @Test
    void escapesControlCharactersAndShowsAMalformedAttributeAsBytes() {
        assertThat(show(dataset, "Odd"))
                .contains("int \\u001b[2J\\n\\u0007;")
                .doesNotContain("\33", "\7")
                .containsPattern("Not decoded: .*Signature")
                .containsPattern(
                        "Signature: length = 0x6 \\(malformed or misplaced, so not decoded\\)\n +00 01 00 .. 00 00\n");
    }

    @Test
    void showsWhatJavapCannot() {
        assertThat(show(dataset, "versions.Future"))
                .contains("major version: " + Catalogue.FUTURE_VERSION, "0: return");
    }

    @Test
    void saysWhichPartsWereSkipped() {
        Path partial = scanInto("partial", "instructions", "line_numbers", "constants");

        assertThat(show(partial, "a.Twin.In"))
                .containsPattern("Not shown, because the dataset skips these tables: .*instructions")
                .contains("(3 instructions absent: the dataset has no table instructions)")
                .contains("(LineNumberTable absent: the dataset has no table line_numbers)")
                .contains("(constant pool absent: the dataset has no table constants)")
                .contains("LocalVariableTable:");
    }

    @Test
    void withoutTheTableOfAttributesItPrintsThoseThatHaveRows() {
        assertThat(show(scanInto("no-attributes", "attributes"), "a.Twin.In"))
                .contains("0: aload_0", "line 1: 0", "SourceFile: \"Twin.java\"", "InnerClasses:");
    }

    @Test
    void needsNoDetailTable() {
        Path bare = scanInto(
                "bare",
                new Tables()
                        .all().stream()
                                .filter(table -> table.scope() == Scope.CLASS_DETAIL)
                                .map(Table::name)
                                .toArray(String[]::new));

        assertThat(show(bare, "compiled.Shapes")).contains("public static final long SIDES;");
        assertThat(show(bare, "module-info")).contains("ACC_MODULE");
    }
}
