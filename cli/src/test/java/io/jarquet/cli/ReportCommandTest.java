package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    private static Path dataset;

    @TempDir
    Path folder;

    /** The dataset has no constants, so some reports cannot run. */
    @BeforeAll
    static void scan(@TempDir Path root) throws IOException {
        dataset = root.resolve("<corpus>");
        Path jar = new Jar().addAll(Javac.compile("class A {} class B {}")).writeTo(root.resolve("a.jar"));
        assertThat(jarquet("scan", jar, "-o", dataset, "--skip", "constants").exitCode())
                .isZero();
    }

    private static List<JsonElement> listed() {
        return JsonParser.parseString(
                        jarquet("report", "--list", "--format", "json").out())
                .getAsJsonArray()
                .asList();
    }

    @Test
    void theListHasNamesAndQuestions() {
        assertThat(listed().get(0).toString())
                .isEqualTo(
                        "{\"name\":\"overview\",\"question\":\"How big is the corpus, and how much of it is copies?\"}");
    }

    @Test
    void theDigestGoesOnPastASkippedTableAndSaysHowToGetMore() {
        Run run = jarquet("report", dataset);
        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .containsPattern("distinct classes +2\n")
                .containsPattern("Not available: .*constants was skipped")
                .contains("Could not be read: 0 of 1 archives", "jarquet report --list");
    }

    @Test
    void aNamedReportOverASkippedTableFails() {
        Run run = jarquet("report", dataset, "overview", "constant-pool");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("constants was skipped");
    }

    @Test
    void aCutIsToldBesideATableAndApartFromData() {
        assertThat(jarquet("report", dataset, "overview", "--limit", 2, "--format", "markdown")
                        .out())
                .startsWith("## overview\n")
                .contains("| nested archives | 0 |\n\nCut to the first 2 rows");
        Run csv = jarquet("report", dataset, "overview", "--limit", 1, "--format", "csv");
        assertThat(csv.out()).isEqualTo("measure,value\narchives,1\n");
        assertThat(csv.err()).contains("Cut to the first row", "Could not be read: 0 of 1");
    }

    @Test
    void aReportCanBeSavedAsParquet() {
        Path file = folder.resolve("versions.parquet");
        jarquet("report", dataset, "class-versions", "-o", file);
        assertThat(jarquet("sql", dataset, "SELECT java_release, classes FROM '" + file + "'", "--format", "csv")
                        .out())
                .isEqualTo("java_release,classes\n17,2\n");
    }

    @Test
    void aReportsSqlCanBeCopiedChangedAndRunByEitherCommand() throws IOException {
        String changed = jarquet("report", "--sql", "method-sizes").out().replace("largest = 10", "largest = 1");
        Path mine = Files.writeString(folder.resolve("mine.sql"), changed);
        String expected = jarquet("report", dataset, "method-sizes", "--param", "largest=1", "--format", "csv")
                .out();
        assertThat(expected).contains("largest 1,5,0,A,").doesNotContain("largest 2");
        assertThat(jarquet("report", dataset, mine, "--format", "csv").out()).isEqualTo(expected);
        assertThat(jarquet("sql", dataset, "-f", mine, "--format", "csv").out()).isEqualTo(expected);
    }

    @Test
    void thePageHoldsEveryReportUnderItsNameAndNoLocalPath() throws IOException {
        Path page = folder.resolve("report.html");
        Run run = jarquet("report", dataset, "-o", page);
        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("the report constant-pool is not available");
        String html = Files.readString(page);
        for (JsonElement report : listed()) {
            assertThat(html.contains("<article id=" + report.getAsJsonObject().get("name") + ">"))
                    .as(report.toString())
                    .isTrue();
        }
        assertThat(html.contains("only when named: jarquet report DATASET reflection"))
                .isFalse();
        assertThat(html.contains("<h1>&lt;corpus&gt;</h1>")).isTrue();
        assertThat(html.contains(dataset.getParent().toString())).isFalse();
    }

    @Test
    void aChartMustNameColumnsOfTheResult() throws IOException {
        Path mine = Files.writeString(
                folder.resolve("mine.sql"), "-- name: a\n-- question: Why?\n-- chart: bar n by name\nSELECT 1 AS n");
        assertThat(jarquet("report", dataset, mine).err())
                .contains("the chart names the column name, but the result has n");
    }

    @Test
    void wrongUsageIsExitTwo() {
        Run misspelt = jarquet("report", dataset, "class_version");
        assertThat(misspelt.exitCode()).isEqualTo(2);
        assertThat(misspelt.err()).contains("did you mean class-versions");
        assertThat(jarquet("report").exitCode()).isEqualTo(2);
        assertThat(jarquet("report", dataset, "--format", "csv").exitCode()).isEqualTo(2);
        assertThat(jarquet("report", dataset, "overview", "--limit", -1).exitCode())
                .isEqualTo(2);
        assertThat(jarquet("report", dataset, "overview", "--param", "x=1").exitCode())
                .isEqualTo(2);
        assertThat(jarquet("report", dataset, "overview", "--only", "a:b:c:d").exitCode())
                .isEqualTo(2);
    }
}
