package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The pages lead to each other, and agree with the commands' help. */
class ManualTest {
    private static final Path PROJECT =
            Path.of(System.getProperty("jarquet.project")).toAbsolutePath().normalize();
    private static final String OPTION = "(?<![\\w-])(--[a-z][a-z-]*)";

    @Test
    void everyRelativeLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (String link : all("\\]\\((?!https?:)([^)\\s]+)\\)", prose(page).replaceAll("`[^`\n]*`", ""))) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                if (!Files.exists(target)
                        || (parts.length == 2 && !anchors(target).contains(parts[1]))) {
                    broken.add(PROJECT.relativize(page) + ": " + link);
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theReadmeLeadsToEveryPage() throws IOException {
        Path readme = PROJECT.resolve("README.md");
        assertThat(pages().stream().filter(page -> !page.equals(readme)))
                .isSubsetOf(all("\\]\\(([^):]+\\.md)\\)", read(readme)).stream()
                        .map(PROJECT::resolve)
                        .toList());
    }

    @Test
    void everyCommandAndOptionIsInTheManual() throws IOException {
        List<String> documented =
                all(OPTION, pages().stream().map(ManualTest::read).collect(joining()));
        assertThat(commands()).contains("scan", "compact").allSatisfy(command -> {
            assertThat(read(PROJECT.resolve("docs/commands.md"))).contains("`" + command + "`");
            assertThat(options(command)).isSubsetOf(documented);
        });
    }

    @Test
    void everyQuestionTakesTheSameOptions() {
        assertThat(List.of("report", "sql", "uses", "diff", "deps", "check", "reach"))
                .allSatisfy(question -> assertThat(options(question))
                        .contains("--format", "--output", "--limit", "--fail-on-rows", "--baseline")
                        .contains("--jdk", "--memory-limit", "--spill-dir"));
    }

    private static List<String> commands() {
        return all("(?m)^  (?!jarquet)([a-z]+)  ", jarquet("--help").out());
    }

    private static List<String> options(String command) {
        return all("(?m)^  (?:-\\w,|   ) " + OPTION, jarquet(command, "--help").out());
    }

    private static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (String folder : List.of("", "docs", "notebooks")) {
            try (Stream<Path> files = Files.list(PROJECT.resolve(folder))) {
                files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
            }
        }
        return pages;
    }

    /** Spells each heading as GitHub does in an address. */
    private static List<String> anchors(Path page) {
        return all("(?m)^#+ (.+)$", prose(page)).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String prose(Path page) {
        return read(page).replaceAll("(?s)```.*?```", "");
    }

    private static String read(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(1))
                .toList();
    }
}
