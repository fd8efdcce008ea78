package io.jarquet.queries.jdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.jarquet.fixtures.Jdks;
import io.jarquet.fixtures.RealJars;
import io.jarquet.queries.Corpus;
import io.jarquet.queries.ReportOptions;
import io.jarquet.queries.ReportTestBase;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Every (jar, class) that one of JDK 25's tools reports must be in our report. {@code -Djarquet.tools.jars=FOLDER} takes
 * the jars of a flat folder, and prints the times and the rows that only we have.
 */
class JdkToolsTest extends ReportTestBase {
    private static final String FOLDER = System.getProperty("jarquet.tools.jars", "");

    private final List<String> jars = new ArrayList<>();
    private Path jdk;
    private long started;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        List<Path> real = List.of(RealJars.named("junit-3.8.1.jar"), RealJars.named("guava-33.5.0-jre.jar"));
        if (FOLDER.isEmpty()) {
            jars.add(JdkReportsTest.OLD_CODE
                    .jar("p/")
                    .writeTo(repository.resolve("old.jar"))
                    .toString());
        } else {
            try (Stream<Path> files = Files.list(Path.of(FOLDER))) {
                real = files.filter(file -> file.toString().endsWith(".jar"))
                        .sorted()
                        .toList();
            }
        }
        for (Path jar : real) {
            jars.add(Files.copy(jar, repository.resolve(jar.getFileName())).toString());
        }
    }

    @BeforeEach
    void findJdk() {
        assumeTrue(Jdks.ofRelease(25).isPresent(), "needs JDK 25");
        jdk = Jdks.ofRelease(25).orElseThrow();
        started = System.nanoTime();
    }

    @Test
    void jdepsFindsNothingMore() throws IOException {
        Set<String> theirs = new TreeSet<>();
        // One at a time, since a jar that jdeps gives up on ends the run.
        for (String jar : jars) {
            String output = run("jdeps", List.of("--jdk-internals", "--multi-release", "25", jar));
            theirs.addAll(pairs(jar + "\n" + output, "^(\\S+\\.jar)$|^ +(?:\\d+/)?(\\S+) +-> .*JDK"));
        }
        compare("jdk-internals", theirs);
    }

    @Test
    @Tag("slow")
    void jdeprscanFindsNothingMore() throws IOException {
        List<String> arguments = new ArrayList<>(List.of("--for-removal"));
        arguments.addAll(jars);
        String output = run("jdeprscan", arguments);
        compare(
                "deprecated-for-removal",
                pairs(output, "^Jar file (.*):$|^(?:class|interface|enum|@interface) (\\S+) "));
    }

    @Test
    void jnativescanFindsNothingMore() throws IOException {
        String output = run("jnativescan", List.of("--class-path", String.join(File.pathSeparator, jars)));
        compare("native-code", pairs(output, "^(.*\\.jar) \\(ALL-UNNAMED\\):$|^  (\\S+):$"));
    }

    private void compare(String report, Set<String> theirs) {
        long between = System.nanoTime();
        Set<String> ours;
        try (Corpus other = Corpus.open(dataset, jdk)) {
            ours = new TreeSet<>(
                    lines(other.report(report, ReportOptions.defaults().detail()), "path", "class_name"));
        }
        if (!FOLDER.isEmpty()) {
            System.out.printf(
                    "%s: the tool has %d in %.1f s, and we have %d in %.1f s%n",
                    report, theirs.size(), (between - started) / 1e9, ours.size(), (System.nanoTime() - between) / 1e9);
            ours.stream().filter(pair -> !theirs.contains(pair)).forEach(pair -> System.out.println("  extra " + pair));
        }
        assertThat(theirs).isNotEmpty();
        assertThat(ours).containsAll(theirs);
    }

    /** The pattern's first group is a jar, and its second a class of the jar that came last. */
    private static Set<String> pairs(String output, String pattern) {
        Set<String> pairs = new TreeSet<>();
        String jar = "";
        for (Matcher line = Pattern.compile(pattern, Pattern.MULTILINE).matcher(output); line.find(); ) {
            if (line.group(1) != null) {
                jar = Path.of(line.group(1)).getFileName().toString();
            } else {
                pairs.add(jar + " " + line.group(2).replace('.', '/'));
            }
        }
        return pairs;
    }

    private String run(String tool, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                jdk.resolve("bin").resolve(tool).toString(), "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1"));
        command.addAll(arguments);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }
}
