package io.jarquet.catalog.internal.compatibility;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What one archive holds. */
final class Contents {
    final Map<String, Type> types = new HashMap<>();
    final Map<String, Long> placeIds = new HashMap<>();
    final Set<String> unread = new TreeSet<>();
    final Set<String> exports = new HashSet<>();

    @Nullable
    String module;

    /** Reads the archives that {@link Comparer} has put in its tables, and returns them by id. */
    static Map<Long, Contents> read(Source source) {
        Map<Long, Contents> archives = new HashMap<>();
        Map<Long, Type> types = new HashMap<>();
        Values.forEach(source, "FROM compared_types", row -> types.put(row.id(), new Type(row)));
        Values.forEach(source, "FROM compared_members ORDER BY name, descriptor, access_flags", row -> {
            Member member = Member.of(row);
            row.texts()
                    .forEach(id ->
                            Objects.requireNonNull(types.get(Long.valueOf(id))).add(member));
        });
        Values.forEach(source, "SELECT archive_id, class_id, place_id FROM compared_classes", row -> {
            Contents contents = archives.computeIfAbsent(row.id(), id -> new Contents());
            Type type = Objects.requireNonNull(types.get(row.id()));
            contents.types.put(type.name, type);
            contents.placeIds.put(type.name, row.id());
        });
        Values.forEach(source, "FROM release_facts('compared_archives')", row -> {
            Contents contents = archives.computeIfAbsent(row.id(), id -> new Contents());
            switch (row.text()) {
                case "module" -> contents.module = row.text();
                case "export" -> contents.exports.add(row.text());
                default -> contents.unread.add(row.text());
            }
        });
        return archives;
    }
}
