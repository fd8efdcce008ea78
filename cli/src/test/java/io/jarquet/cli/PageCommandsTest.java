package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.fixtures.RealJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Each command on the page goes through a real shell, and must then give the figures that stand above it. */
@Tag("slow")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PageCommandsTest {
    /** Records what the shell hands over, so that the command itself can run in this process. */
    private static final String RECORDER = "jarquet() { printf '%s\\0' \"$@\" >arguments; cat >input; }\n";

    private Path folder;
    private Path dataset;

    @BeforeAll
    void scan(@TempDir Path temporary) throws IOException {
        folder = temporary;
        dataset = folder.resolve("it's $HOME");
        Path library = Files.createDirectories(folder.resolve("in/junit/junit/3.8.1"));
        Files.copy(RealJars.named("junit-3.8.1.jar"), library.resolve("junit-3.8.1.jar"));
        for (String version : List.of("1", "2")) {
            new Jar()
                    .addAll(Javac.compile("class A" + version + " { Object f() throws Exception {"
                            + " return java.lang.invoke.MethodHandles.lookup().findGetter(null, \"$x\", null); } }"))
                    .writeTo(Files.createDirectories(folder.resolve("in/org/a/" + version))
                            .resolve("a-" + version + ".jar"));
        }
        for (String pom : List.of("junit:junit:3.8.1", "org:a:1", "org:a:2")) {
            Object[] parts = pom.split(":", -1);
            Files.writeString(
                    folder.resolve("in/%1$s/%2$s/%3$s/%2$s-%3$s.pom".formatted(parts)),
                    "<project><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version></project>"
                            .formatted(parts));
        }
        assertThat(jarquet("scan", folder.resolve("in"), "-o", dataset).exitCode())
                .isZero();
    }

    @Test
    void everyReportWithASelectionAndAParameter() throws Exception {
        assertThat(check("--latest", "--param", "over=100", "--param", "owner=java.lang.*"))
                .isGreaterThan(60);
    }

    @Test
    void aDetailThatIsCutAndAPattern() throws Exception {
        assertThat(check("reflection", "--detail", "--limit", "2", "--only", "jun*"))
                .isOne();
    }

    /** Returns how many commands there were. */
    private int check(String... options) throws Exception {
        Run page = jarquet(Stream.concat(Stream.of("report", dataset, "--format", "html"), Stream.of(options))
                .toArray());
        assertThat(page.err()).isEmpty();
        int commands = 0;
        for (String article : find("<article (.*?)</article>", page.out())) {
            List<String> shown = new ArrayList<>();
            for (String row : find("<tr>(<td.*?)</tr>", article.replaceFirst("(?s)class=\"sites\".*", ""))) {
                shown.add(String.join(" ", find("<td class=\"n\">(?:<button[^>]*>)?([^<]+)", row))
                        .replace(",", ""));
            }
            for (String command : find("<pre[^>]*><code>(.*?)</code></pre>", article)) {
                assertThat(figures(unescaped(command))).as(command).isEqualTo(shown);
                commands++;
            }
        }
        return commands;
    }

    private List<String> figures(String command) throws Exception {
        Files.writeString(folder.resolve("pasted"), RECORDER + command);
        assertThat(new ProcessBuilder("sh", "pasted")
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        List<Object> arguments = new ArrayList<>(find("(.*?)\\x00", Files.readString(folder.resolve("arguments"))));
        arguments.set(1, folder.resolve((String) arguments.get(1)));
        arguments.add("--format=json");
        Run run = Run.withInput(Files.readAllBytes(folder.resolve("input")), arguments.toArray());
        assertThat(run.exitCode()).as(run.err()).isZero();
        return JsonParser.parseString(run.out()).getAsJsonArray().asList().stream()
                .map(row -> String.join(
                        " ",
                        row.getAsJsonObject().asMap().values().stream()
                                .filter(value -> value.isJsonPrimitive()
                                        && value.getAsJsonPrimitive().isNumber())
                                .map(JsonElement::getAsString)
                                .toList()))
                .toList();
    }

    private static List<String> find(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static String unescaped(String html) {
        return Pattern.compile("&#(x?)(\\w+);")
                .matcher(html)
                .replaceAll((MatchResult entity) -> Character.toString(
                        Integer.parseInt(entity.group(2), entity.group(1).isEmpty() ? 10 : 16)))
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
    }
}
