package io.jarquet.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.cli.internal.command.Commands;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.upkeep.Verification;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes datasets with the command line, and compares them in DuckDB, as any reader of Parquet sees them. */
final class Datasets {
    private Datasets() {}

    /** Runs a {@code jarquet} command, which must succeed, and returns its standard output. */
    static String jarquet(Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Commands.run(new Terminal(InputStream.nullInputStream(), out, err), words(args));
        assertThat(code).as(out.toString(UTF_8) + err.toString(UTF_8)).isZero();
        return out.toString(UTF_8);
    }

    static String[] words(Object... args) {
        return List.of(args).stream().map(Object::toString).toArray(String[]::new);
    }

    /** Returns the rows of a query on the views, as lines of CSV. */
    static List<String> query(Path dataset, String sql) {
        return jarquet("sql", dataset, sql, "--format", "csv").lines().skip(1).toList();
    }

    /** Checks that a dataset is sound and tidy, and has another's rows in every table, apart from ids. */
    static void assertSameRows(Path actual, Path expected) throws SQLException {
        Verification verification = Verification.run(actual);
        assertThat(verification.damage()).isEmpty();
        assertThat(verification.leftovers()).isEmpty();
        assertThat(actual.resolve(".staging")).doesNotExist();
        Set<String> tables = Dataset.open(expected).manifest().tables().keySet();
        assertThat(Dataset.open(actual).manifest().tables().keySet()).isEqualTo(tables);
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("SET memory_limit = '2GB'");
            for (String table : tables) {
                // The log of several scans is not that of one.
                if (table.equals("archive_changes")
                        && Dataset.open(actual).manifest().history().size() > 1) {
                    continue;
                }
                assertThat(fingerprints(statement, actual, table))
                        .as(table)
                        .isEqualTo(fingerprints(statement, expected, table));
            }
        }
    }

    /**
     * Returns a line for each archive or class, with the number of its rows and the sum of their hashes, since a small
     * class can name gigabytes of text. An id counts as what it stands for, and classes that the views hide are left out.
     */
    private static List<String> fingerprints(Statement statement, Path dataset, String table) throws SQLException {
        List<String> names = column(statement, "DESCRIBE FROM " + files(dataset, table));
        var from = new StringBuilder(files(dataset, table) + " t");
        List<String> values = new ArrayList<>();
        for (String name : names) {
            if (name.endsWith("archive_id")) {
                from.append(
                        " LEFT JOIN %s %2$s_ ON %2$s_.archive_id = t.%2$s".formatted(files(dataset, "archives"), name));
                values.add("%1$s_.root || '/' || %1$s_.path".formatted(name));
            } else if (name.equals("class_id")) {
                from.append(" LEFT JOIN %s c ON c.class_id = t.class_id".formatted(files(dataset, "classes")));
                values.add("c.sha256");
            } else if (!List.of("pom_id", "scanned_at").contains(name)) {
                values.add("t.\"" + name + "\"");
            }
        }
        if (names.get(0).equals("class_id") && Dataset.open(dataset).manifest().hasOrphans()) {
            from.append(" SEMI JOIN %s e ON e.class_id = t.class_id".formatted(files(dataset, "entries")));
        }
        return column(
                statement,
                "SELECT concat_ws(' ', %1$s, count(*), sum(hash(hash(%2$s)))) FROM %3$s GROUP BY %1$s ORDER BY 1"
                        .formatted(values.get(0), String.join(", ", values), from));
    }

    private static String files(Path dataset, String table) {
        return "read_parquet('" + dataset.resolve(table) + "/*.parquet')";
    }

    private static List<String> column(Statement statement, String sql) throws SQLException {
        List<String> values = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
