package io.jarquet.queries.library;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps {@code docs/reports.md} true to the headers of the reports. */
class ReportsPageTest {
    private static final String REGENERATE = "mvn -pl queries -am test -Dtest=ReportsPageTest"
            + " -Dsurefire.failIfNoSpecifiedTests=false -Djarquet.regenerate=true";

    private static final String INTRODUCTION = """
            <!-- ReportsPageTest writes this page from the headers of the reports. -->

            # Reports

            ```sh
            jarquet report corpus required-release --latest
            jarquet report corpus opcode-runs --param n=4 --limit 100 --format csv
            jarquet report --sql opcode-runs > mine.sql
            ```

            Each report is one SQL file, which you can [copy and change](writing-reports.md). `--only`, `--latest` and
            `--limit` work on all of them. The reports share these words:

            | Word | Meaning |
            |---|---|
            | class | A distinct class file, however many archives hold those bytes. Its members and code count once too. |
            | entry | One place in an archive where a class occurs. |
            | site | An instruction, declaration or annotation in a distinct class. |
            | archive | A jar or the like, on disk or nested. It holds only its own entries, unless a report says otherwise. |
            | library | A Maven group and artifact, in all its versions. An archive without coordinates belongs to none. |
            | year | That of an archive's newest plausible entry. Reproducible builds are `undated`. |
            """;

    @Test
    void thePageIsCurrent() throws IOException {
        Path page = Path.of(System.getProperty("jarquet.project"), "docs", "reports.md");
        String current = render();
        if (Boolean.getBoolean("jarquet.regenerate")) {
            Files.writeString(page, current);
        }

        assertThat(Files.readString(page))
                .withFailMessage("docs/reports.md is stale. Write it again with%n%n    %s%n", REGENERATE)
                .isEqualTo(current);
    }

    private static String render() {
        Map<String, List<Report>> sections =
                ReportLibrary.all().stream().collect(groupingBy(Report::section, LinkedHashMap::new, toList()));
        var page = new StringBuilder(INTRODUCTION).append("\n| Section | Report | Question |\n|---|---|---|\n");
        sections.forEach((section, reports) -> {
            for (Report report : reports) {
                page.append("| %s | [`%s`](#%<s) | %s |"
                                .formatted(
                                        report.equals(reports.get(0)) ? section : "", report.name(), report.question()))
                        .append('\n');
            }
        });
        sections.forEach((section, reports) -> {
            page.append("\n## ").append(section).append('\n');
            reports.forEach(report -> describe(report, page));
        });
        return page.toString();
    }

    private static void describe(Report report, StringBuilder page) {
        page.append("\n### ").append(report.name()).append("\n\n");
        page.append("**").append(report.question()).append("**\n");
        page.append(asText(report.counts())).append('\n');
        if (report.limit() != null) {
            page.append("It keeps ").append(report.limit()).append(" rows unless `--limit` is given.\n");
        }
        if (report.hasDetail()) {
            page.append("`--detail` lists the places behind its figures.\n");
        }
        if (!report.parameters().isEmpty()) {
            page.append("\n| Parameter | Default | Meaning |\n|---|---|---|\n");
        }
        for (Report.Parameter parameter : report.parameters()) {
            Matcher setting = Pattern.compile("SET VARIABLE \"?" + parameter.name() + "\"? = '?(.*?)'?;")
                    .matcher(report.script().text());
            assertThat(setting.find()).as("the default of %s", parameter.name()).isTrue();
            page.append("| `%s` | `%s` | %s |"
                            .formatted(parameter.name(), setting.group(1), asText(parameter.description())))
                    .append('\n');
        }
    }

    /** Escapes what Markdown would take for markup, outside code spans. */
    private static String asText(String prose) {
        return prose.replaceAll("[*<](?=[^`]*(`[^`]*`[^`]*)*$)", "\\\\$0");
    }
}
