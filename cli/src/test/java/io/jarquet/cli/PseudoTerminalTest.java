package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the launcher in a window of 60 columns, which util-linux's {@code script} provides, and types into it. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PseudoTerminalTest {
    private static final String NAME = "org/example/" + "deep/".repeat(20) + "Thing";
    private static final String ENDLESS = "SELECT sum(hash(range)) FROM range(1_000_000_000_000)";
    private static final String CTRL_C = "\003";
    private static final String CTRL_D = "\004";
    private static final String UP = "\033OA";

    @TempDir
    static Path home;

    private Process process;
    private Path transcript;
    private int seen;

    @BeforeAll
    static void installTheLauncher() throws IOException {
        Path dist = Path.of(System.getProperty("jarquet.project"), "cli/src/main/dist");
        for (String file : new String[] {"bin/jarquet", "lib/jvm.options"}) {
            Files.createDirectories(home.resolve(file).getParent());
            Files.copy(dist.resolve(file), home.resolve(file));
        }
        // With a file in the place of its folder, the launcher spends no time on an archive of classes.
        Files.createFile(home.resolve("cache"));
        Files.createDirectory(home.resolve("tmp"));
        new Jar().add(NAME + ".class", new ClassForge(NAME).build()).writeTo(home.resolve("in/a.jar"));
        jarquet("scan", home.resolve("in"), "-o", home.resolve("corpus"), "--no-index");
    }

    @AfterEach
    void endWhatIsLeft() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }

    @Test
    void aTableFitsTheWindowAndAPipeGetsItWhole() throws Exception {
        String query = "sh bin/jarquet sql corpus 'SELECT name, 7 AS n FROM classes'";
        start("JAVA_OPTS=-Xlog:class+load:file=classes.txt " + query + "; echo PIPED; " + query + " | cat");

        String fitted = await("PIPED");
        assertThat(fitted).containsPattern("org/example/\\S+…\\S+/Thing  7").contains("| less -S");
        assertThat(fitted.lines()).allMatch(line -> line.length() <= 60);
        await(NAME + "  7");
        assertThat(process.waitFor()).isZero();
        assertThat(home.resolve("classes.txt")).content().contains("org.duckdb").doesNotContain("org.jline");
    }

    @Test
    void theListOfReportsHasSections() throws Exception {
        start("sh bin/jarquet report --list; echo DONE");

        String list = await("DONE");
        assertThat(list).containsPattern("(?m)^Corpus:\\s+overview +How big").containsPattern("(?m)^Code:");
        assertThat(list.lines()).allMatch(line -> line.length() <= 60);
    }

    @Test
    void aLongQuestionShowsProgressAndCtrlCEndsIt() throws Exception {
        start("exec sh bin/jarquet sql corpus '" + ENDLESS + "'");

        await("Working for \\d+ s");
        type(CTRL_C);

        assertThat(process.waitFor()).isEqualTo(130);
        assertThat(home.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void theShellCompletesRecallsAndOutlivesMistakesAndCtrlC() throws Exception {
        start("exec sh bin/jarquet sql corpus");

        enter("CREATE TEMP TABLE mine AS SELECT 40 + 2 AS n, 'a;\\b' AS s\rWHERE 1 != 2;\r");
        enter("FROM nowhere;\r");
        await("jarquet: .*nowhere");
        enter(ENDLESS + ";\r");
        await("Working for");
        type(CTRL_C);
        await("jarquet: cancelled");
        enter("FROM min\t;\r");
        await("42  a;\\\\b");
        enter("sel\t major_v\t * 1000 + 1 FROM classes;\r");
        await("\\d\\d001");
        enter(".fit off\r");
        enter("SELECT name, 'x' || 'y' FROM classes;\r");
        await(NAME + "  xy");
        enter(CTRL_D);
        assertThat(process.waitFor()).isZero();

        start("exec sh bin/jarquet sql corpus");
        enter(UP + "\r");
        await("…\\S+Thing  xy");
        enter(".quit\r");
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void thereIsNoShellWithoutAKeyboard() throws Exception {
        start("echo 'SELECT 1;' | sh bin/jarquet sql corpus");

        await("give exactly one of a QUERY");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    private void start(String command) throws IOException {
        transcript = Files.createTempFile(home, "transcript", ".txt");
        seen = 0;
        // A build that runs in the background has inherited the order to ignore Ctrl-C.
        var builder = new ProcessBuilder(
                        "env",
                        "--default-signal=INT",
                        "script",
                        "-qec",
                        "stty cols 60 rows 24; " + command,
                        "/dev/null")
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(transcript.toFile());
        var environment = builder.environment();
        environment.remove("JAVA_TOOL_OPTIONS");
        environment.remove("COLUMNS");
        environment.put("SHELL", "/bin/sh");
        environment.put("TERM", "xterm");
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -Djava.io.tmpdir=tmp");
        environment.put("JARQUET_CACHE", home.resolve("kept").toString());
        environment.put("JARQUET_CLASSPATH", System.getProperty("java.class.path"));
        process = builder.start();
    }

    /** Types at the next prompt. The editor switches bracketed pasting on once for each statement that it reads. */
    private void enter(String keys) throws Exception {
        await("\033\\[\\?2004h.*corpus> ");
        type(keys);
    }

    private void type(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Waits for a pattern in what has not been seen yet, and returns the text up to its end. */
    private String await(String pattern) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (true) {
            boolean isAlive = process.isAlive() && System.nanoTime() < deadline;
            String text = new String(Files.readAllBytes(transcript), UTF_8).substring(seen);
            Matcher found = Pattern.compile(pattern).matcher(text);
            if (found.find()) {
                seen += found.end();
                return text.substring(0, found.end());
            }
            assertThat(isAlive).as("no %s in %s", pattern, text).isTrue();
            Thread.sleep(50);
        }
    }
}
