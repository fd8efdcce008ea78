package io.jarquet.web.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.web.Mirror;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Spelling;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the offline page says, as far as that needs no browser. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PageTest {
    private Database database;

    @BeforeAll
    void scan(@TempDir Path folder) throws IOException {
        database = Database.open(Mirror.scannedIn(folder).dataset(), null, null);
    }

    @AfterAll
    void close() {
        database.close();
    }

    /** Takes the names of reports, or their text. Returns the page without its script. */
    private String page(String... reports) throws IOException {
        var request = new Request(
                Stream.of(reports)
                        .map(text ->
                                text.contains("\n") ? ReportLibrary.parse("own.sql", text) : ReportLibrary.find(text))
                        .toList(),
                new Selection(List.of(), false),
                Map.of(),
                null,
                HtmlReport.ROWS,
                false);
        var out = new ByteArrayOutputStream();
        HtmlReport.write(database, request, out, warning -> assertThat(warning).isNull());
        assertThat(out.size()).isLessThan(5_000_000);
        return out.toString(UTF_8).replaceFirst("(?s)<script>.*", "");
    }

    @Test
    void itOpensWithWhatCouldNotBeReadAndThenTheRelease() throws IOException {
        assertThat(page("release-reach", "errors"))
                .containsSubsequence(
                        "<li class=\"warning\"><a href=\"#errors\">1 of 5 archives could not be read",
                        "<a href=\"#release-reach\">Java 17 is the release that the most libraries need (2), and it can load 100%",
                        "<article");
    }

    @Test
    void eachRowOfARankingOpensToItsOwnSites() throws IOException {
        String[] parts = page("reflection").split("class=\"sites\"", -1);
        assertThat(parts).hasSize(3);
        assertThat(parts[1].split("<td>org.shop.Main</td>", -1)).hasSize(4);
        assertThat(parts[1]).contains("First sites: org.shop:app").doesNotContain("onerror");
        assertThat(parts[2]).contains("onerror").doesNotContain("org.shop.Main", "<img");
    }

    @Test
    @Tag("slow")
    void aRankingWithoutADetailOpensToSitesToo() throws IOException {
        assertThat(page("called-methods").split("class=\"sites\"", -1))
                .filteredOn(part -> part.contains("First sites: org.acme.Greeter · greet"))
                .singleElement()
                .asString()
                .containsSubsequence("org.shop.Main", ">3</td>", "org.shop.Main", ">10</td>")
                .doesNotContain(">17</td>");
    }

    @Test
    void aCutTableSaysSoAboveItsRows() throws IOException {
        assertThat(page("-- name: a\n-- question: Which?\nFROM range(1021)"))
                .containsSubsequence("100 of 1,021 rows.", "<table>", "<td class=\"n\">99</td>")
                .doesNotContain("<td class=\"n\">100</td>");
    }

    @Test
    @Tag("slow")
    void tablesAreShortenedUntilThePageIsSmall() throws IOException {
        assertThat(page("-- name: a\n-- question: Which?\n-- chart: line n by n\n"
                        + "SELECT range AS n, repeat('<', 300) AS a, a AS b, a AS c FROM range(2000)"))
                .contains("1,000 of 2,000 rows.");
    }

    @Test
    void aChartNeedsSomethingToCompareAndAnEmptyReportGetsALine() throws IOException {
        String header = "-- question: Is `x` <b>?\n-- chart: bar n by n\n";
        assertThat(page(
                        "-- name: one\n" + header + "SELECT 1 AS n",
                        "-- name: zeros\n" + header + "SELECT 0 AS n FROM range(2)",
                        "-- name: none\n" + header + "SELECT 1 AS n WHERE false"))
                .doesNotContain("<figure")
                .contains("Is <code>x</code> &lt;b&gt;?")
                .containsSubsequence("<h2>Nothing was found", "<article id=\"none\">");
    }

    @Test
    void aCountOfOneHasASingular() {
        assertThat(Prose.withSingulars("1 releases of 1 libraries, 1 classes, 11 sites, 1,001 archives."))
                .isEqualTo("1 release of 1 library, 1 class, 11 sites, 1,001 archives.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class_name | java/util/Map$Entry             | java.util.Map$Entry
            owner      | [[Ljava/lang/String;            | java.lang.String[][]
            api        | a/B#c([ILa/B;Z)J                | a.B#c(int[], a.B, boolean): long
            method     | run()V                          | run()
            descriptor | Ljava/io/File;                  | java.io.File
            type       | java/lang/Thread                | java.lang.Thread
            type       | text/html                       | text/html
            text       | java/lang/Thread                | java/lang/Thread
            path       | org/acme/A.jar                  | org/acme/A.jar
            """)
    void classesAreSpelledWithDotsAndOtherTextAsItIs(String column, String stored, String shown) {
        assertThat(Spelling.cell(column, stored)).isEqualTo(shown);
    }
}
