package io.jarquet.catalog.internal.compatibility;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the model {@code upgrade_changes}, a batch of releases at a time. */
public final class UpgradeChanges {
    /** A batch is held in memory, and each costs DuckDB the planning of the same statements. */
    private static final long CLASSES_IN_BATCH = 40_000;

    private static final String PAIRS = """
            SELECT old_id, new_id, class_entries
            FROM release_pairs JOIN archive_contents ON archive_id = new_id
            ORDER BY library, position
            """;

    private record Sized(Pair pair, long classes) {}

    private UpgradeChanges() {}

    public static void make(Source source, Consumer<List<@Nullable Object>> rows) {
        List<Sized> all = new ArrayList<>();
        Values.forEach(source, PAIRS, row -> all.add(new Sized(new Pair(row.id(), row.id()), row.id())));
        List<Pair> batch = new ArrayList<>();
        long classes = 0;
        for (Sized next : all) {
            if (classes + next.classes > CLASSES_IN_BATCH && !batch.isEmpty()) {
                Comparer.compare(source, batch, rows);
                batch.clear();
                classes = 0;
            }
            batch.add(next.pair);
            classes += next.classes;
        }
        if (!batch.isEmpty()) {
            Comparer.compare(source, batch, rows);
        }
    }
}
