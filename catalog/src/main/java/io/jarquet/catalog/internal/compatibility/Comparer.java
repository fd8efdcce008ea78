package io.jarquet.catalog.internal.compatibility;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Compares any number of pairs of releases with the same few statements, so that one pair and all are judged alike. */
public final class Comparer {
    private Comparer() {}

    /** Gives the rows of the model {@code change_columns}. It leaves temporary tables named {@code compared_*}. */
    public static void compare(Source source, List<Pair> pairs, Consumer<List<@Nullable Object>> rows) {
        String ids =
                pairs.stream().map(pair -> pair.oldId() + ", " + pair.newId()).collect(joining(", "));
        store(source, "compared_archives", "SELECT DISTINCT unnest([" + ids + "]::BIGINT[]) AS archive_id");
        store(source, "compared_classes", "FROM own_classes('compared_archives')");
        store(source, "compared_types", "FROM release_types('compared_classes')");
        store(source, "compared_members", "FROM release_members('compared_classes')");
        store(source, "compared_graph", "FROM release_graph('compared_classes', 'compared_members')");

        Map<Long, Contents> contents = Contents.read(source);
        Hierarchy hierarchy = new Hierarchy(source, "compared_graph");
        Map<Long, Release> releases = new HashMap<>();
        LongFunction<Release> release = id ->
                releases.computeIfAbsent(id, key -> new Release(contents.getOrDefault(id, new Contents()), hierarchy));

        Links links = new Links();
        OutsideMembers outside = new OutsideMembers();
        List<Upgrade> upgrades = new ArrayList<>();
        for (Pair pair : pairs) {
            upgrades.add(new Upgrade(pair, release.apply(pair.oldId()), release.apply(pair.newId()), links, outside));
        }
        outside.read(source);
        upgrades.forEach(Upgrade::ask);
        links.resolve(source, hierarchy);
        upgrades.forEach(upgrade -> upgrade.write(rows));
    }

    private static void store(Source source, String table, String query) {
        Values.forEach(source, "CREATE OR REPLACE TEMP TABLE " + table + " AS " + query, count -> {});
    }
}
