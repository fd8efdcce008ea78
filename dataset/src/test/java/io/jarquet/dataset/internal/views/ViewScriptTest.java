package io.jarquet.dataset.internal.views;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewScriptTest {
    private static final Map<String, List<DataFile>> FILES = new HashMap<>();
    private static Path root;

    /** Writes classes 1 and 2 and an entry for class 1, skips instructions, and moves it all to an awkward folder. */
    @BeforeAll
    static void write(@TempDir Path folder) throws Exception {
        Path first = Files.createDirectory(folder.resolve("first"));
        try (Duck duck = new Duck("SELECT 1")) {
            for (Table table : new Tables().all()) {
                String columns = table.columns().stream()
                        .map(column -> (column.name().endsWith("_id") ? "range" : "NULL") + "::"
                                + column.type().sqlName() + " AS \"" + column.name() + "\"")
                        .collect(joining(", "));
                String file = table.name() + ".parquet";
                duck.run("COPY (SELECT %s FROM range(1, %d)) TO %s"
                        .formatted(columns, table.name().equals("entries") ? 2 : 3, literal(first + "/" + file)));
                FILES.put(
                        table.name(),
                        List.of(new DataFile(file, 0, table.columns().size(), 0, "", null, 0, 0)));
            }
        }
        FILES.remove("instructions");
        root = Files.move(first, folder.resolve("name=it's [a]"));
    }

    private static Duck open(boolean hasOrphans) throws SQLException {
        DatasetOptions options = new DatasetOptions(List.of("instructions"), Map.of());
        Manifest manifest = new Manifest(1, 1, options, 3, 3, 1, hasOrphans, FILES, List.of());
        return new Duck("SET VARIABLE root = " + literal(root.toString()) + ";" + ViewScript.render(manifest));
    }

    @Test
    void viewsFindTheirFilesAfterAMove() throws SQLException {
        try (Duck duck = open(false)) {
            assertThat(duck.column("SELECT class_id FROM classes WHERE name IS NULL"))
                    .containsExactly("1", "2");
        }
    }

    @Test
    void classesThatOccurNowhereAreHidden() throws SQLException {
        try (Duck duck = open(true)) {
            assertThat(duck.column("SELECT class_id FROM classes UNION ALL SELECT class_id FROM constants"))
                    .containsExactly("1", "1");
            assertThat(duck.value("SELECT count(*) FROM archives")).isEqualTo("2");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT count(*) FROM instructions",
                "FROM instructions LIMIT 0",
                "SELECT count(*) FROM member_uses WHERE owner = 'nothing'",
                "FROM classes WHERE class_id NOT IN (SELECT class_id FROM instructions WHERE false)"
            })
    void aSkippedTableNeverAnswers(String query) throws SQLException {
        try (Duck duck = open(true)) {
            assertThatThrownBy(() -> duck.column(query)).hasMessageContaining("the table instructions was skipped");
        }
    }
}
