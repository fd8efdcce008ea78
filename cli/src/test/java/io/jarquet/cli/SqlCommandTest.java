package io.jarquet.cli;

import static io.jarquet.cli.Run.jarquet;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TimeZone;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlCommandTest {
    private static final String HOSTILE = """
            SELECT * FROM (VALUES (-1, '=1+1'), (20, e'a\\n' || chr(27) || '[2J'), (NULL, '<b>|*x*_"é"'), (3, ''), (4, NULL)) t(n, text)""";

    private static Path dataset;

    @TempDir
    Path folder;

    @BeforeAll
    static void scan(@TempDir Path root) throws IOException {
        dataset = root.resolve("corpus");
        Path jar = new Jar().addAll(Javac.compile("class A {}")).writeTo(root.resolve("a.jar"));
        assertThat(jarquet("scan", jar, "-o", dataset).exitCode()).isZero();
    }

    private static String sql(String query, String format) {
        Run run = jarquet("sql", dataset, query, "--format", format);
        assertThat(run.err()).isEmpty();
        assertThat(run.exitCode()).isZero();
        return run.out();
    }

    @Test
    void aLimitKeepsTheFirstRowsAndSaysIfThereWereMore() {
        String query = "SELECT 5 - range AS n FROM range(3) -- three rows";

        Run cut = jarquet("sql", dataset, query, "--format", "csv", "--limit", "2");
        assertThat(cut.out()).isEqualTo("n\n5\n4\n");
        assertThat(cut.err()).contains("Cut to the first 2 rows");
        for (String all : new String[] {"3", "0"}) {
            assertThat(jarquet("sql", dataset, query, "--format", "csv", "--limit", all))
                    .isEqualTo(new Run(0, "n\n5\n4\n3\n", ""));
        }
        assertThat(jarquet("sql", dataset, query, "--limit", "1", "--fail-on-rows")
                        .exitCode())
                .isEqualTo(3);
        assertThat(jarquet("sql", dataset, query, "--limit", "-1").exitCode()).isEqualTo(2);
    }

    @Test
    void aTableIsAlignedAndCannotDriveTheTerminal() {
        assertThat(sql(HOSTILE, "table")).isEqualTo("""
                   n  text
                ----  ------------
                  -1  =1+1
                  20  a\\n\\u001b[2J
                NULL  <b>|*x*_"é"
                   3
                   4  NULL
                """);
    }

    @Test
    void csvHoldsNoFormulaAndTellsNullFromEmpty() {
        assertThat(sql(HOSTILE, "csv"))
                .isEqualTo("n,text\n-1,'=1+1\n20,\"a\n\033[2J\"\n,\"<b>|*x*_\"\"é\"\"\"\n3,\"\"\n4,\n");
    }

    @Test
    void markdownHoldsNoMarkup() {
        assertThat(sql(HOSTILE, "markdown")).isEqualTo("""
                | n | text |
                | ---: | --- |
                | -1 | =1+1 |
                | 20 | a\\\\n\\\\u001b\\[2J |
                |  | &lt;b\\>\\|\\*x\\*\\_"é" |
                | 3 |  |
                | 4 |  |
                """);
    }

    @Test
    void jsonHasEveryTypeExactlyWhateverTheTimeZone() {
        TimeZone zone = TimeZone.getDefault();
        TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
        try {
            assertThat(sql("""
                            SELECT 170141183460469231731687303715884105727 AS a, 'nan'::DOUBLE AS a, 1.50 AS b, 12345678.0::DOUBLE AS c,
                                TIMESTAMP '2020-03-29 02:30:00' AS gap, '\\xFFa'::BLOB AS blob, true AS yes, NULL AS nothing,
                                {x: [1, NULL], y: 'inf'::DOUBLE, z: MAP {'k': chr(155)}} AS nested""", "json")).isEqualTo("""
                            [
                            {"a":170141183460469231731687303715884105727,"a_1":"NaN","b":1.50,"c":12345678,\
                            "gap":"2020-03-29 02:30:00","blob":"\\\\xFFa","yes":true,"nothing":null,\
                            "nested":{"x":[1,null],"y":"Infinity","z":{"k":"\\u009b"}}}
                            ]
                            """);
        } finally {
            TimeZone.setDefault(zone);
        }
        assertThat(sql("FROM errors", "json")).isEqualTo("[]\n");
    }

    @Test
    void parquetKeepsASumExact() {
        Path file = folder.resolve("it's.parquet");
        jarquet("sql", dataset, "SELECT sum(9007199254740993) AS n, list(name) AS names FROM classes", "-o", file);
        assertThat(sql("FROM '" + file.toString().replace("'", "''") + "'", "csv"))
                .isEqualTo("n,names\n9007199254740993,[A]\n");
    }

    @Test
    void aPivotKeepsEveryColumnInEveryFormat() throws IOException {
        String pivot = "PIVOT (SELECT name, 1 AS n, DATE '2020-01-02' AS day FROM classes) ON name USING sum(n)";
        assertThat(sql(pivot, "csv")).isEqualTo("day,A\n2020-01-02,1\n");
        Path report = Files.writeString(folder.resolve("a.sql"), "-- name: a\n-- question: Why?\n" + pivot);
        assertThat(jarquet("report", dataset, report, "--format", "csv").out()).isEqualTo("day,A\n2020-01-02,1\n");
        Path file = folder.resolve("pivot.parquet");
        jarquet("sql", dataset, pivot, "-o", file);
        assertThat(sql("FROM '" + file + "'", "csv")).isEqualTo("day,A\n2020-01-02,1\n");
    }

    @Test
    void aTablePrintsEveryResultAndCsvTheLast() {
        String script = "-- Two results.\nSELECT 1 AS a; SELECT 2 AS b; SET VARIABLE c = 3;";
        assertThat(sql(script, "table")).isEqualTo("a\n-\n1\n\nb\n-\n2\n");
        Run csv = jarquet("sql", dataset, script, "--format", "csv");
        assertThat(csv.out()).isEqualTo("b\n2\n");
        assertThat(csv.err()).contains("only the last of 2");
    }

    @Test
    void aPlanIsPrintedAsItIsDrawn() {
        assertThat(sql("EXPLAIN FROM classes", "table"))
                .containsIgnoringCase("parquet")
                .doesNotContain("\\n");
    }

    @Test
    void aScriptComesFromAFileOrStandardInputAsWindowsSavesIt() throws IOException {
        byte[] script = "\ufeff-- café\r\nSELECT\u00a0name\r\nFROM classes;\r\n\r\n-- the end".getBytes(UTF_8);
        Path file = Files.write(folder.resolve("a.sql"), script);
        assertThat(jarquet("sql", dataset, "-f", file, "--format", "csv").out()).isEqualTo("name\nA\n");
        assertThat(Run.withInput(script, "sql", dataset, "-", "--format", "csv").out())
                .isEqualTo("name\nA\n");
    }

    @Test
    void anotherEncodingIsRefusedByName() {
        assertThat(Run.withInput("SELECT 'é'".getBytes(ISO_8859_1), "sql", dataset, "-")
                        .err())
                .contains("stdin: not UTF-8");
        assertThat(Run.withInput("SELECT 1".getBytes(UTF_16LE), "sql", dataset, "-")
                        .err())
                .contains("UTF-16");
    }

    @Test
    void aFailedQueryIsOneLineAndLeavesTheOutputFile() throws IOException {
        Path file = Files.writeString(folder.resolve("kept.csv"), "before");
        Run run = jarquet("sql", dataset, "SELECT nme FROM classes", "-o", file);
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .startsWith("jarquet: ")
                .contains("\"name\"");
        assertThat(file).hasContent("before");
        assertThat(folder.toFile().list()).containsExactly("kept.csv");
    }

    @Test
    void nothingIsWrittenIntoTheDatasetByAnyName() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), dataset);
        for (String option : new String[] {"-o", "--spill-dir"}) {
            Run run = jarquet("sql", dataset, "SELECT 1", option, link.resolve("classes/../new"));
            assertThat(run.exitCode()).isEqualTo(1);
            assertThat(run.err()).contains("inside the dataset");
        }
        Files.delete(link);
        assertThat(dataset.resolve("new")).doesNotExist();
    }

    @Test
    void theMemoryLimitAndTheSpillFolderReachDuckDb() {
        String settings = "SELECT current_setting('memory_limit') AS m, current_setting('temp_directory') AS t";
        Run run = jarquet("sql", dataset, settings, "--memory-limit", "300m", "--spill-dir", folder);
        assertThat(run.out()).contains("300.0 MiB", folder.toString());
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void wrongUsageIsExitTwo() {
        assertThat(jarquet("sql", dataset).exitCode()).isEqualTo(2);
        assertThat(jarquet("sql", dataset, "SELECT 1", "-f", "a.sql").exitCode())
                .isEqualTo(2);
        assertThat(jarquet("sql", dataset, "SELECT 1", "--format", "html").exitCode())
                .isEqualTo(2);
        assertThat(jarquet("sql", dataset, "SELECT 1", "--memory-limit", "lots").exitCode())
                .isEqualTo(2);
        assertThat(jarquet("sql", folder, "SELECT 1").exitCode()).isEqualTo(1);
    }
}
