package io.jarquet.extract;

import static org.assertj.core.api.Assertions.assertThat;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.dataset.internal.manifest.ManifestFile;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.upkeep.Verification;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A dataset's rows in a form that two datasets can be compared in: each id gives way to what it stands for. */
public final class DatasetRows {
    private DatasetRows() {}

    /** Returns the sorted rows of each table, without those of the classes that the views hide or of past scans. */
    public static Map<String, List<String>> of(Path folder) {
        return of(Dataset.open(folder).storage());
    }

    public static Map<String, List<String>> of(Storage storage) {
        Manifest manifest = ManifestFile.read(storage);
        Snapshot snapshot = new Snapshot(storage, manifest.tables());
        Map<Object, Object> archives = new HashMap<>();
        raw(snapshot, "archives").forEach(row -> archives.put(row.get("archive_id"), row.get("path")));
        Map<Object, Object> classes = new HashMap<>();
        raw(snapshot, "classes").forEach(row -> classes.put(row.get("class_id"), row.get("sha256")));
        Set<Object> occurring = new HashSet<>();
        raw(snapshot, "entries").forEach(row -> occurring.add(row.get("class_id")));
        Map<String, List<String>> tables = new TreeMap<>();
        for (Table table : new Tables().all()) {
            if (table.scope() == Scope.SCAN) {
                continue;
            }
            List<String> rows = new ArrayList<>();
            for (Map<String, Object> row : raw(snapshot, table.name())) {
                row.remove("pom_id");
                if (!table.scope().isOfClasses() || !manifest.hasOrphans() || occurring.contains(row.get("class_id"))) {
                    row.replaceAll((column, value) -> {
                        if (value != null && (column.endsWith("archive_id") || column.equals("class_id"))) {
                            return (column.equals("class_id") ? classes : archives).getOrDefault(value, "dangling");
                        }
                        return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value;
                    });
                    rows.add(row.toString());
                }
            }
            rows.sort(null);
            tables.put(table.name(), rows);
        }
        return tables;
    }

    /** Returns every stored row of a table. */
    public static List<Map<String, Object>> raw(Path folder, String table) {
        return raw(Dataset.open(folder).snapshot(), table);
    }

    /** Checks what holds after any command that ends normally. */
    public static void assertSoundAndTidy(Path folder) throws IOException {
        Verification verification = Verification.run(folder);
        assertThat(verification.damage()).isEmpty();
        assertThat(verification.leftovers()).isEmpty();
        List<String> expected = new ArrayList<>(List.of(".lock", "dataset.json", "views.sql"));
        expected.addAll(dataFiles(folder));
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> folder.relativize(file).toString().replace('\\', '/')))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    public static List<String> dataFiles(Path folder) {
        return Dataset.open(folder).manifest().tables().values().stream()
                .flatMap(List::stream)
                .map(DataFile::path)
                .toList();
    }

    private static List<Map<String, Object>> raw(Snapshot snapshot, String name) {
        if (snapshot.tables().get(name) == null) {
            return List.of();
        }
        Tables buffer = new Tables();
        Table table = buffer.named(name);
        List<Map<String, Object>> rows = new ArrayList<>();
        snapshot.forEachRowGroup(buffer, table, table.columns(), () -> rows.addAll(table.toMaps()));
        return rows;
    }
}
