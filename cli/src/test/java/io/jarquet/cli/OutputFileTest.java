package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -o FILE} leaves what a shell's {@code > FILE} would. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OutputFileTest {
    private static final String RESULT = "n\n7\n";

    @TempDir
    static Path shared;

    @TempDir
    Path folder;

    @BeforeAll
    static void scanOneJar() throws IOException {
        new Jar().add("A.class", new ClassForge("A").build()).writeTo(shared.resolve("in/a.jar"));
        jarquet("scan", shared.resolve("in"), "-o", shared.resolve("corpus"), "--no-index");
    }

    @Test
    void aFileKeepsItsPermissionsAndItsOtherNamesAndNothingIsLeftBeside() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "much longer than the result");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path hard = Files.createLink(folder.resolve("hard"), file);
        Path soft = Files.createSymbolicLink(folder.resolve("soft"), file.getFileName());

        assertThat(writeTo(soft).exitCode()).isZero();

        assertThat(soft).isSymbolicLink();
        assertThat(hard).hasContent(RESULT);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("file", "hard", "soft");
    }

    @Test
    void aLinkToNothingMakesItsTargetWithTheUsualPermissions() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("new"));

        writeTo(link);

        assertThat(folder.resolve("new")).hasContent(RESULT);
        assertThat(Files.getPosixFilePermissions(folder.resolve("new")))
                .isEqualTo(Files.getPosixFilePermissions(Files.createFile(folder.resolve("usual"))));
    }

    @Test
    void aNamedPipeIsWrittenToAndStaysAPipe() throws Exception {
        Path pipe = folder.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        var read = CompletableFuture.supplyAsync(() -> {
            try {
                return Files.readString(pipe);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });

        assertThat(writeTo(pipe).exitCode()).isZero();

        assertThat(read.get().lines()).containsExactly("n", "7");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    void whatCannotBeWrittenIsRefusedWithTheObstacle() throws IOException {
        Path manifest = shared.resolve("corpus/new.csv");
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        assertThat(writeTo(folder).err()).contains("is a folder");
        assertThat(writeTo(folder.resolve("no/file")).err()).contains("there is no folder");
        assertThat(writeTo(Files.createSymbolicLink(folder.resolve("in"), manifest))
                        .err())
                .contains("is inside the dataset");
        assertThat(writeTo(loop).err()).contains("symbolic links").doesNotContain("Exception");
        assertThat(writeTo(Path.of("/dev/full")).err())
                .contains("/dev/full: cannot be written")
                .doesNotContain("Exception");
    }

    @Test
    void aSpreadsheetsNameIsRefusedUnlessAFormatIsGiven() {
        Path sheet = folder.resolve("result.XLSX");

        Run run = jarquet("sql", shared.resolve("corpus"), "SELECT 1", "-o", sheet);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("does not write that format", ".csv");
        assertThat(sheet).doesNotExist();
        assertThat(writeTo(sheet).exitCode()).isZero();
    }

    /** The shell writes to the same descriptor before and after. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"/dev/stdout, 1, >>", "/dev/stdout, 1, >", "/dev/stderr, 2, >>", "/dev/stderr, 2, >", "/dev/fd/3, 3, >>"
    })
    void aDescriptorIsWrittenToWhereItStands(String name, int descriptor, String redirection) throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "earlier\n");
        String script =
                "{ echo before >&%d; \"$@\"; echo after >&%1$d; } %1$d%s log".formatted(descriptor, redirection);
        var shell = new ProcessBuilder("sh", "-c", script, "sh").directory(folder.toFile());
        shell.command()
                .addAll(Child.command(
                        "-Xmx128m", "sql", shared.resolve("corpus"), "SELECT 7 AS n", "--format=csv", "-o", name));
        shell.environment().remove("JAVA_TOOL_OPTIONS");

        assertThat(shell.start().waitFor()).isZero();

        assertThat(log).hasContent((redirection.equals(">>") ? "earlier\n" : "") + "before\n" + RESULT + "after\n");
    }

    private static Run writeTo(Path file) {
        return jarquet("sql", shared.resolve("corpus"), "SELECT 7 AS n", "--format", "csv", "-o", file);
    }
}
