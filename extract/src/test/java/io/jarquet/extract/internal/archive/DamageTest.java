package io.jarquet.extract.internal.archive;

import static io.jarquet.extract.internal.archive.Scanned.bytes;
import static io.jarquet.fixtures.ForgedZip.concat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.ForgedZip;
import io.jarquet.fixtures.Jar;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.walk.Walker;
import io.jarquet.ingest.internal.zip.Limits;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static final byte[] CONTENT = bytes("class ".repeat(50));
    private static final byte[] INNER = new Jar().add("Inner.class", "inner").toBytes();

    @TempDir
    Path folder;

    static Stream<Arguments> impostors() {
        return Stream.of(
                Arguments.of("empty_file", "failed download", new byte[0]),
                Arguments.of("not_an_archive", "HTML", bytes("<!DOCTYPE html><title>404</title>")),
                Arguments.of("not_an_archive", "HTML", bytes("\uFEFF\r\n <HTML><BODY>Moved</BODY></HTML>")),
                Arguments.of("not_an_archive", "XML", bytes("<?xml version='1.0'?><Error>NoSuchKey</Error>")),
                Arguments.of("not_an_archive", "text", bytes("{\"errors\": [404]}")),
                Arguments.of("not_an_archive", "Git LFS", bytes("version https://git-lfs.github.com/spec/v1\n")),
                Arguments.of("not_an_archive", "zero bytes", new byte[70_000]),
                Arguments.of("not_an_archive", "script", bytes("#!/bin/sh\n")),
                Arguments.of("not_an_archive", "gzip", concat(new byte[] {0x1F, (byte) 0x8B, 8}, INNER)),
                Arguments.of("not_an_archive", "RAR", concat(bytes("Rar!\032\007\0"), INNER)),
                Arguments.of("not_an_archive", "tar", concat(new byte[257], bytes("ustar"), INNER, new byte[1024])),
                Arguments.of("not_an_archive", "neither", new byte[] {1, 2, 3}),
                Arguments.of("truncated_archive", "cut download", concat(Arrays.copyOf(INNER, 60), new byte[500])),
                Arguments.of("truncated_archive", "cut download", Arrays.copyOf(INNER, 2)));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("impostors")
    void aFileThatIsNoArchiveIsNamedForWhatItIs(String kind, String cause, byte[] content) throws IOException {
        Scanned scanned = Scanned.of(folder.resolve("a.jar"), content);

        assertThat(scanned.errors())
                .singleElement()
                .asString()
                .startsWith(kind + " null")
                .contains(cause);
        assertThat(scanned.rows("archives", "size_bytes", "is_multi_release"))
                .containsExactly(content.length + " null");
        assertThat(scanned.maps("archives").get(0).get("change_stamp")).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#!/bin/sh\n"})
    void anArchiveCutAnywhereIsTruncatedAndNeverOpensAsAJarInside(String script) throws IOException {
        byte[] whole = new ForgedZip()
                .stored("stored.jar", INNER)
                .stored("empty.jar", new Jar().toBytes())
                .deflated("verbatim.jar", INNER, 0)
                .toBytes();
        for (int length = 31; length < whole.length; length++) {
            Files.write(folder.resolve(length + ".jar"), concat(bytes(script), Arrays.copyOf(whole, length)));
        }

        Scanned scanned = Scanned.of(folder);

        assertThat(scanned.rows("errors", "kind")).hasSize(whole.length - 31).containsOnly("truncated_archive");
        assertThat(scanned.maps("entries")).isEmpty();
    }

    static Stream<Arguments> damagedEntries() {
        return Stream.of(
                damage("corrupt_entry", "CRC-32", entry -> entry.crc ^= 1),
                damage("corrupt_entry", "more than the 299", entry -> entry.size--),
                damage("corrupt_entry", "holds 300 bytes but declares 301", entry -> entry.size++),
                damage("corrupt_entry", "more than the 0", entry -> entry.size = 0),
                damage("corrupt_entry", "damaged", entry -> entry.data[0] = 7),
                damage("corrupt_entry", "damaged", entry -> entry.method = 12),
                damage("corrupt_entry", "declares 300", entry -> entry.method = 0),
                damage("corrupt_entry", "header is not where", entry -> entry.offsetError = -3),
                damage("corrupt_entry", "header is not where", entry -> entry.offsetError = 1 << 30),
                damage("corrupt_entry", "overlaps", entry -> entry.compressedSizeError = 10),
                damage("corrupt_entry", "runs into", entry -> entry.compressedSizeError = 1 << 30),
                damage("unsupported_entry", "encrypted", entry -> entry.flags = 1),
                damage("unsupported_entry", "93 (zstd)", entry -> entry.method = 93),
                damage("unsupported_entry", "95 (xz)", entry -> entry.method = 95),
                damage("unsupported_entry", "method 777", entry -> entry.method = 777));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("damagedEntries")
    void aDamagedEntryCostsOnlyItself(String kind, String cause, Consumer<ForgedZip.Entry> damage) throws IOException {
        for (String name : List.of("B.class", "b.jar", "META-INF/MANIFEST.MF")) {
            var zip = new ForgedZip()
                    .stored("A.class", bytes("one"))
                    .deflated(name, CONTENT)
                    .with(damage);

            Scanned scanned = Scanned.of(
                    folder.resolve("a.jar"), zip.stored("C.class", bytes("two")).toBytes());

            assertThat(scanned.classes).containsExactly("one", "two");
            assertThat(scanned.rows("entries", "name", "class_id")).contains(name + " null");
            assertThat(scanned.rows("errors", "archive_id", "entry_index")).containsExactly("1 1");
            assertThat(scanned.errors().get(0)).startsWith(kind + " " + name).contains(cause);
        }
    }

    @Test
    void noChangeToOneByteThrowsOrPassesOnAWrongClass() throws IOException {
        byte[] whole = new ForgedZip()
                .deflated("A.class", CONTENT)
                .stored("in.jar", INNER)
                .zip64()
                .toBytes();
        for (int at = 0; at < whole.length; at++) {
            for (int flip : new int[] {0x01, 0x80, 0xFF}) {
                byte[] changed = whole.clone();
                changed[at] ^= (byte) flip;
                Files.write(folder.resolve(at + "-" + flip + ".jar"), changed);
            }
        }

        Scanned scanned = Scanned.of(folder);

        assertThat(scanned.summaries).hasSize(3 * whole.length);
        assertThat(scanned.classes).containsOnly(new String(CONTENT, UTF_8), "inner");
        assertThat(scanned.rows("errors", "kind")).doesNotContain("unreadable_file");
    }

    @Test
    void dataThatVeryManyEntriesShareIsReadOnlyAFewTimes() throws IOException {
        var zip = new ForgedZip().stored("A.class", CONTENT);
        for (int i = 1; i < 100; i++) {
            zip.stored(i + ".class", CONTENT).with(entry -> entry.alias = true);
        }

        Scanned scanned = Scanned.of(folder.resolve("a.jar"), zip.toBytes());

        assertThat(scanned.classes).hasSize(16);
        assertThat(scanned.errors()).hasSize(84).allMatch(error -> error.contains("zip bomb"));
    }

    @Test
    void theSinksFaultsAreListedAtTheirEntries() throws IOException {
        Scanned scanned = Scanned.of(
                new Jar().add("A.class", "bad").add("B.class", "flawed").writeTo(folder.resolve("a.jar")));

        assertThat(scanned.rows("entries", "class_id")).containsExactly("null", "101");
        assertThat(scanned.rows("errors", "entry_index", "entry_name", "kind"))
                .containsExactly("0 A.class malformed_class", "1 B.class malformed_attribute");
    }

    @Test
    void eachLimitAdmitsItsValueAndNamesItsFlagBeyond() throws IOException {
        byte[] middle = new Jar().add("in.jar", INNER).toBytes();
        Path file = new Jar().add("A.class", CONTENT).add("middle.jar", middle).writeTo(folder.resolve("a.jar"));
        int total = CONTENT.length + middle.length + INNER.length + "inner".length();
        Files.copy(file, folder.resolve("b.jar"));

        assertThat(Scanned.of(folder, new Limits(300, 2, total)).errors()).isEmpty();
        assertLimit(file, new Limits(299, 2, total), "A.class", "--max-class-size");
        assertLimit(file, new Limits(300, 1, total), "in.jar", "--max-nesting");
        assertLimit(file, new Limits(300, 2, total - 1), "Inner.class", "--max-inflated-size");
    }

    @Test
    void aNestedPathMayHave4096CharactersAndNoMore() throws IOException {
        String longest = "x".repeat(4096 - "a.jar!/.jar".length()) + ".jar";

        Scanned scanned = Scanned.of(
                new Jar().add(longest, INNER).add("y" + longest, INNER).writeTo(folder.resolve("a.jar")));

        assertThat(scanned.rows("archives", "path")).containsExactlyInAnyOrder("a.jar", "a.jar!/" + longest);
        assertThat(scanned.errors())
                .singleElement()
                .asString()
                .startsWith("limit_exceeded y" + longest)
                .contains("4096");
    }

    @Test
    void aFileThatCannotBeReadHasNoStampSoThatItIsTriedAgain() throws IOException {
        Files.createSymbolicLink(folder.resolve("dangling.jar"), Path.of("nowhere"));
        Files.createSymbolicLink(folder.resolve("Dangling.class"), Path.of("nowhere"));
        Files.createSymbolicLink(folder.resolve("pom-1.pom"), Path.of("nowhere"));
        Files.write(folder.resolve("pom-1.jar"), INNER);
        Path vanishing = Files.write(folder.resolve("vanishing.jar"), INNER);
        List<InputFile> files = new ArrayList<>();
        new Walker(List.of(folder), List.of(), List.of()).walk(files::add);
        Files.delete(vanishing);

        var scanned = new Scanned(Limits.DEFAULTS, files::forEach);

        assertThat(scanned.rows("archives", "change_stamp")).hasSize(4).containsOnly("null");
        assertThat(scanned.rows("errors", "kind")).hasSize(4).containsOnly("unreadable_file");
        assertThat(scanned.classes).containsExactly("inner");
    }

    @Test
    void looseClassesThatVanishAfterTheWalkAreNotSilentlyMissing() throws IOException {
        Files.writeString(folder.resolve("A.class"), "one");
        Path vanishing = Files.writeString(folder.resolve("B.class"), "two");
        List<InputFile> files = new ArrayList<>();
        new Walker(List.of(folder), List.of(), List.of()).walk(files::add);
        Files.delete(vanishing);

        var scanned = new Scanned(Limits.DEFAULTS, files::forEach);

        assertThat(scanned.rows("archives", "change_stamp")).containsExactly("null");
        assertThat(scanned.rows("errors", "kind")).containsExactly("unreadable_file");
    }

    @Test
    void aFailureOfTheCallerIsNeverBlamedOnTheArchive() throws IOException {
        Files.write(folder.resolve("a.jar"), new Jar().add("in.jar", INNER).toBytes());
        new Jar().add("META-INF/services/s", "p\n".repeat(5000)).writeTo(folder.resolve("b.jar"));
        var failure = new UncheckedIOException(new IOException("No space left on device"));
        var rows = new Tables();
        ClassSink sink = (bytes, length) -> {
            throw failure;
        };
        Runnable pause = () -> {
            if (rows.metadata.services.rowCount() > 0) {
                throw failure;
            }
        };

        try (var scanner = new FileScanner(rows, sink, new RecentEntries(0), () -> 1, Limits.DEFAULTS, pause)) {
            new Walker(List.of(folder), List.of(), List.of())
                    .walk(file -> assertThatThrownBy(() -> scanner.scan(file)).isSameAs(failure));
        }

        assertThat(rows.metadata.services.rowCount()).isPositive();
        assertThat(rows.archive.errors.rowCount()).isZero();
    }

    private static void assertLimit(Path file, Limits limits, String entry, String flag) {
        Scanned scanned = Scanned.of(file, limits);
        assertThat(scanned.errors())
                .singleElement()
                .asString()
                .startsWith("limit_exceeded " + entry)
                .contains(flag);
        assertThat(scanned.classes).hasSize(1);
    }

    private static Arguments damage(String kind, String cause, Consumer<ForgedZip.Entry> damage) {
        return Arguments.of(kind, cause, damage);
    }
}
