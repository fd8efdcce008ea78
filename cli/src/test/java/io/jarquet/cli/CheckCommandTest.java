package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void exactlyOneClassPathIsNamed() {
        assertThat(new Run[] {
                    jarquet("check", folder),
                    jarquet("check", folder, "g:a:1", "--class-path", "a.jar"),
                    jarquet("reach", folder, "System#exit"),
                    jarquet("check", folder, "a.jar"),
                    jarquet("check", folder, "g:a:1", "--limit", -1)
                })
                .allSatisfy(run -> assertThat(run.exitCode()).as(run.err()).isEqualTo(2));
    }

    /** Commons Compress 1.27.1 was built on Commons IO 2.16, and {@code BoundedInputStream.builder} came with that. */
    @Test
    @Tag("slow")
    void commonsCompressFailsBesideAnOldCommonsIoUntilThatIsAccepted() {
        Path dataset = folder.resolve("dataset");
        Path accepted = folder.resolve("accepted.csv");
        jarquet(
                "scan",
                RealJars.named("commons-compress-1.27.1.jar"),
                RealJars.named("commons-io-2.6.jar"),
                "-o",
                dataset,
                "--no-index");

        Run first =
                jarquet("check", dataset, "--class-path", "commons-*", "--detail", "--fail-on-rows", "-o", accepted);
        Run second = jarquet(
                "check", dataset, "--class-path", "commons-*", "--detail", "--fail-on-rows", "--baseline", accepted);

        assertThat(first.exitCode()).as(first.err()).isEqualTo(3);
        assertThat(accepted)
                .content()
                .containsPattern(
                        "missing_method,commons-compress.*/BoundedInputStream#builder\\(.*is not in commons-io-2.6.jar");
        assertThat(second.exitCode()).as(second.err()).isZero();
    }

    @Test
    @Tag("slow")
    void reachFromAnArtifactListsItsOwnMethods() throws IOException {
        Path dataset = folder.resolve("dataset");
        new Jar()
                .addAll(Javac.compile("public class A { public void end() { System.exit(0); } }"))
                .writeTo(folder.resolve("repository/g/a/1/a-1.jar"));
        jarquet("scan", folder.resolve("repository"), "-o", dataset, "--no-index");

        assertThat(jarquet("reach", dataset, "System#exit", "--from", "g:a:1", "--format", "csv")
                        .out()
                        .lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("g/a/1/a-1.jar,A,end()V,1,0,", "java/lang/System#exit");
        assertThat(jarquet("reach", dataset, "System#", "--from", "g:a:1").exitCode())
                .isEqualTo(2);
    }
}
