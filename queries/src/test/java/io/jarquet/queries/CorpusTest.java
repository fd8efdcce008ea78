package io.jarquet.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.upkeep.Compaction;
import io.jarquet.extract.Scan;
import io.jarquet.fixtures.Jar;
import io.jarquet.fixtures.Javac;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest extends ReportTestBase {
    private final Map<String, byte[]> classes = Javac.compile("class A {} class B { int f; }");

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        new Jar().addAll(classes).writeTo(repository.resolve("a.jar"));
    }

    @Test
    void aResearchersScriptRuns(@TempDir Path folder) throws IOException {
        Path wanted = Files.writeString(folder.resolve("wanted.csv"), "name,weight\nB,3\n");
        assertThat(query("""
                        -- A comment; with a semicolon, and COPY x TO 'y'.
                        SET VARIABLE root = 'mine;'; SET threads = 1; SET memory_limit = '1GB';
                        BEGIN; CREATE TEMP TABLE gone AS FROM methods; ROLLBACK;
                        CREATE TEMP MACRO twice(x) AS 2 * x; /* nested /* ; */ ; */
                        CREATE TEMP TABLE "copy;" AS SELECT name, 1 AS copy FROM classes WHERE name SIMILAR TO '[AB]';
                        INSERT INTO "copy;" VALUES ($$C;$$, 2), (e'D\\';', 2);
                        EXPLAIN FROM methods;
                        PIVOT (FROM "copy;" JOIN read_csv('%s') USING (name)) ON name USING sum(twice(weight)) GROUP BY copy;
                        DROP TABLE "copy;"; DROP MACRO twice; RESET threads
                        """.formatted(wanted))).containsExactly("1 6");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "COPY (SELECT 1) TO '@/dataset.json' (FORMAT csv)",
                "SELECT 1; /* */ cOpY classes tO '@/classes' (FORMAT parquet, PER_THREAD_OUTPUT, OVERWRITE)",
                "WITH x AS (COPY (SELECT 1) TO '@/new.csv') SELECT 1",
                "EXPLAIN ANALYZE COPY (SELECT 1) TO '@/new.csv'",
                "PREPARE p AS COPY (SELECT 1) TO '@/new.csv'; EXECUTE p",
                "FROM query('WITH x AS (COPY (SELECT 1) TO ''@/new.csv'') SELECT 1')",
                "EXPORT DATABASE '@'",
                "EXPLAIN (ANALYZE) EXPORT DATABASE '@'",
                "ATTACH '@/new.db'",
                "EXPLAIN ANALYZE ATTACH '@/new.db'",
                "CALL enable_logging(storage = 'file', storage_path = '@')",
                "FROM system.main.\"enable_logging\"(storage = 'file', storage_path = '@')",
                "SET log_query_path = '@/dataset.json'",
                "SET temp_directory = '@'",
                "PRAGMA profiling_output = '@/dataset.json'",
                "SET autoload_known_extensions = true",
                "SET lock_configuration = false",
                "LOAD '@/missing.duckdb_extension'",
                "DELETE FROM classes",
                "UPDATE classes SET name = ''",
                "INSERT INTO classes FROM classes"
            })
    void noStatementAltersTheDataset(String sql) throws IOException {
        Map<Path, String> before = contents(dataset);
        assertThatThrownBy(() -> corpus.query(sql.replace("@", dataset.toString())))
                .isInstanceOf(JarquetException.class)
                .hasMessageFindingMatch("read-only|locked");
        assertThat(contents(dataset)).isEqualTo(before);
    }

    @Test
    void aWrongNameGetsASuggestionAndItsLine() {
        try (Corpus fresh = Corpus.open(dataset)) {
            assertThatThrownBy(() -> fresh.query("SELECT 1;\nSELECT 1\nFROM instrucions"))
                    .hasMessageStartingWith("line 3: ")
                    .hasMessageEndingWith("Did you mean \"instructions\"?");
            assertThatThrownBy(() -> fresh.query("SELECT supername FROM classes"))
                    .hasMessageContaining("\"super_name\"");
        }
    }

    @Test
    void theCatalogListsViewsThatNoQueryHasNamed() {
        try (Corpus fresh = Corpus.open(dataset)) {
            assertThat(lines(fresh.query("SHOW TABLES"))).contains("archives", "switch_cases", "type_uses");
        }
    }

    @Test
    void parametersAreValuesAndNotSql() {
        Row row = corpus.query("SELECT ? AS text, [?] AS list, sum(size_bytes) AS bytes FROM classes", "'; --", 7)
                .rows()
                .get(0);
        assertThat(row.getString("text")).isEqualTo("'; --");
        assertThat(row.get("list")).isEqualTo("[7]");
        assertThat(row.getLong("bytes"))
                .isEqualTo(classes.values().stream()
                        .mapToLong(bytes -> bytes.length)
                        .sum());
    }

    /** Whether the driver keeps the reason depends on a race, so each form is tried many times. */
    @Test
    void aFailureEarlyInAStreamGivesItsReason() {
        for (int round = 0; round < 40; round++) {
            assertThatThrownBy(() -> corpus.forEachRow("SELECT name::INTEGER FROM classes", row -> {}))
                    .hasMessageContaining("Could not convert string");
            assertThatThrownBy(() -> corpus.forEachRow("SELECT (SELECT name FROM methods)", row -> {}))
                    .hasMessageContaining("More than one row");
        }
    }

    @Test
    void aTableOfTheUsersIsNeverHiddenByOneOfTheDatasets() {
        for (String create : new String[] {
            "CREATE TABLE methods", "create or replace view \"Methods\"", "CREATE TABLE IF NOT EXISTS methods"
        }) {
            try (Corpus own = Corpus.open(dataset)) {
                assertThat(own.query(create + " AS SELECT 1 AS mine; FROM methods")
                                .columns())
                        .containsExactly("mine");
                assertThat(own.query("FROM member_uses LIMIT 0").columns()).contains("method_name");
            }
        }
    }

    @Test
    void aFailureLateInAStreamIsNotTakenForItsEnd() {
        AtomicLong seen = new AtomicLong();
        assertThatThrownBy(() -> corpus.forEachRow(
                        "SELECT CASE WHEN range = 900000 THEN error('late') ELSE repeat('x', 50) END FROM range(1000000)",
                        row -> seen.incrementAndGet()))
                .hasMessage("late");
        assertThat(seen.get()).isPositive();
    }

    @Test
    void anOpenCorpusOutlivesARescanAndACompaction(@TempDir Path folder) throws IOException {
        Path jar = new Jar().addAll(classes).writeTo(folder.resolve("in/a.jar"));
        Path changing = folder.resolve("data[1]");
        Scan.of(List.of(jar)).into(changing).run();
        try (Corpus queried = Corpus.open(changing);
                Corpus reported = Corpus.open(changing)) {
            assertThat(lines(queried.query("SELECT name FROM classes ORDER BY name")))
                    .containsExactly("A", "B");
            new Jar().add("B.class", classes.get("B.class")).writeTo(jar);
            Scan.of(List.of(jar)).into(changing).run();
            try (Corpus withOrphans = Corpus.open(changing)) {
                assertThat(lines(withOrphans.query("SELECT count(*) FROM methods")))
                        .containsExactly("1");
            }
            Compaction.run(Dataset.open(changing).storage());
            assertThat(lines(queried.query("SELECT name FROM classes"))).containsExactly("B");
            assertThat(lines(reported.report("overview"))).contains("class entries 1", "distinct classes 1");
        }
    }

    @Test
    void aSkippedTableOrAMissingFileIsAnErrorAndNotAZero(@TempDir Path folder) throws IOException {
        Path partial = folder.resolve("partial");
        Scan.of(List.of(dataset.resolveSibling("repository")))
                .into(partial)
                .skip("constants")
                .run();
        Files.delete(partial.resolve(
                Dataset.open(partial).manifest().files("interfaces").get(0).path()));
        try (Corpus damaged = Corpus.open(partial)) {
            assertThatThrownBy(() -> damaged.report("constant-pool")).hasMessageContaining("constants was skipped");
            assertThatThrownBy(() -> damaged.query("SELECT count(*) FROM interfaces"))
                    .hasMessageContaining("jarquet verify");
            assertThatThrownBy(() -> damaged.query("SELECT count(*) FROM constants"))
                    .hasMessageContaining("constants was skipped");
            assertThat(lines(damaged.query("SELECT count(*) FROM classes"))).containsExactly("2");
        }
    }

    private static Map<Path, String> contents(Path folder) throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                contents.put(file, Files.size(file) + " " + Files.getLastModifiedTime(file));
            }
        }
        return contents;
    }
}
