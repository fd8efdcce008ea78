package io.jarquet.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.fixtures.ClassForge;
import io.jarquet.fixtures.Jar;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** DuckDB fails on a join whose build side has a small table, and then a join that spills. */
class SpillingJoinTest extends ReportTestBase {
    /** Each of 100 keys finds one row, and those alternate between the two rows of the small table. */
    private static final String JOINS = """
            SET threads = 2;
            SET memory_limit = '100MB';
            SET disabled_optimizers = 'join_order,build_side_probe_side,compressed_materialization';
            SELECT name, count(*)
            FROM (SELECT hash(range) AS key FROM range(100))
            JOIN (
                SELECT key, name
                FROM (SELECT hash(range) AS key, (61 - range %% 2)::INTEGER AS major_version FROM range(3_000_000))
                JOIN %s USING (major_version)
                JOIN (SELECT hash(range) AS key FROM range(3_000_000)) USING (key)
            ) USING (key)
            GROUP BY name
            ORDER BY name
            """;

    @Override
    protected void writeCorpus(Path repository) throws IOException {
        new Jar()
                .add("A.class", new ClassForge("A").version(61, 0).build())
                .add("B.class", new ClassForge("B").version(60, 0).build())
                .writeTo(jarOf(repository, "x:a:1"));
    }

    @Test
    void aQueryOnTheDatasetIsAnswered() {
        assertThat(query(JOINS.formatted("classes"))).containsExactly("A 50", "B 50");
    }

    /** When this fails, DuckDB has been mended and MixedDictionaries can go. */
    @Test
    void aQueryOnItsOwnTableSaysWhatMayHelpAndEndsNoOther() {
        String script = "CREATE TEMP TABLE own AS SELECT name, major_version FROM classes;" + JOINS.formatted("own");

        assertThatThrownBy(() -> query(script))
                .isInstanceOf(JarquetException.class)
                .hasMessageEndingWith("a fault in DuckDB, which a higher --memory-limit may avoid");
        assertThat(query("SELECT count(*) FROM classes")).containsExactly("2");
    }
}
