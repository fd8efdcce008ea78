package io.jarquet.queries.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReportHeaderTest {
    /** The example in the documentation, in the ways that editors save it. */
    static Stream<String> theDocumentedReport() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("jarquet.project"), "docs", "writing-reports.md"));
        int start = page.indexOf("-- name: ");
        String clean = page.substring(start, page.indexOf("```", start));
        return Stream.of(
                clean,
                "\ufeff" + clean.replace("\n", " \r\n"),
                "-- Copyright: nobody\n\n" + clean.strip(),
                "/* A licence\n   of two lines. */\n" + clean,
                clean.replace("-- ", "--\u00a0").replace("name:", "Name :"),
                clean.replace("-- ", "--\t").replace("\t  is", "\t\tis"));
    }

    @ParameterizedTest
    @MethodSource("theDocumentedReport")
    void everyKeyIsRead(String text) {
        Report report = ReportLibrary.parse("a.sql", text);
        assertThat(report.name()).isEqualTo("wide-methods");
        assertThat(report.question()).isEqualTo("Which classes have methods with many parameters?");
        assertThat(report.counts()).isEqualTo("Methods of distinct classes. A long or a double is one parameter.");
        assertThat(report.section()).isEqualTo("Members");
        assertThat(report.parameters())
                .containsExactly(new Report.Parameter("over", "Count the methods with more parameters than this."));
        assertThat(report.chart())
                .isEqualTo(new Chart("bar", false, List.of("methods"), List.of("class_name"), null, false));
        assertThat(report.limit()).isEqualTo(25);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -- chrat: bar a by b   | SELECT 1              | a.sql:3: the header has no key 'chrat'
            -- chart: pie a        | SELECT 1              | a.sql:3: expected '-- chart: [stacked]
            -- name: again         | SELECT 1              | a.sql:3: the header has a second 'name'
            -- limit: few          | SELECT 1              | a.sql:3: the limit must be a number
            -- param: n A number.  | SELECT 1              | a.sql:3: the parameter needs a default
            -- limit: 1            | SET VARIABLE n = 1    | a.sql:4: a report must end with a query
            """)
    void aFaultNamesItsLine(String line, String sql, String message) {
        assertThatThrownBy(() -> ReportLibrary.parse("a.sql", "-- name: a\n-- question: Why?\n" + line + "\n" + sql))
                .isInstanceOf(JarquetException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void plainSqlIsNotAReport() {
        assertThatThrownBy(() -> ReportLibrary.parse("a.sql", "SELECT 1")).hasMessageContaining("jarquet sql -f");
    }

    @Test
    void everyBuiltInReportIsFoundByItsNameAndSaysWhatItCounts() {
        assertThat(ReportLibrary.all()).isNotEmpty().allSatisfy(report -> {
            assertThat(ReportLibrary.find(report.name()).question()).isEqualTo(report.question());
            assertThat(report.counts()).isNotEmpty();
            assertThat(report.section()).isNotEqualTo("Other");
        });
    }
}
