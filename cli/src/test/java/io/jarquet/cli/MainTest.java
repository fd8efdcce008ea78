package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.cli.internal.command.Commands;
import io.jarquet.cli.internal.terminal.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MainTest {
    @Test
    void helpHasExamples() {
        Run run = jarquet("--help");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .contains("Examples:", "jarquet scan ")
                .containsPattern("(?s)Make a dataset:.* scan .*Ask it:.* uses .*Look after it:.* verify ");
    }

    @Test
    void everyCommandsHelpIsPlainTextWithExamplesThatCanBePasted() {
        List<String> commands = Pattern.compile("(?m)^  (?!jarquet)([a-z]+)  ")
                .matcher(jarquet("--help").out())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(commands).contains("scan", "compact").allSatisfy(command -> {
            String help = jarquet(command, "--help").out();
            assertThat(help).doesNotContain("%%", "%n", "${").contains("\nExample");
            // A line that is too long goes on at the margin.
            assertThat(help.substring(help.indexOf("\nExample") + 1)
                            .lines()
                            .skip(1)
                            .takeWhile(line -> !line.isEmpty()))
                    .allMatch(line -> line.startsWith("  "));
        });
    }

    @Test
    void versionIsTheBuilds() {
        assertThat(jarquet("--version").out()).matches("jarquet \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    @Test
    void noCommandIsWrongUsage() {
        Run run = jarquet();
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Usage: jarquet");
    }

    @Test
    void aComplaintCannotDriveTheTerminal() {
        Run run = jarquet("\033[2Jé");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).startsWith("jarquet: ").contains("\\u001b[2Jé").doesNotContain("\033");
    }

    @Test
    void aClosedPipeEndsQuietly() {
        assertThat(withFailingOutput("Broken pipe", "--help")).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void aFullDiskIsAFailure() {
        Run run = withFailingOutput("No space left on device", "--help");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err().lines())
                .containsExactly("jarquet: cannot write to standard output: No space left on device");
    }

    @Test
    void debugAddsTheStackTrace() {
        assertThat(withFailingOutput("No space left on device", "--debug", "--help")
                        .err())
                .contains("\tat io.jarquet.");
    }

    private static Run withFailingOutput(String message, String... args) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(message);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Commands.run(new Terminal(InputStream.nullInputStream(), failing, err), args);
        return new Run(exitCode, "", err.toString(UTF_8));
    }
}
