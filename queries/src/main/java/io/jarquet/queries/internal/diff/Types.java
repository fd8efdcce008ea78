package io.jarquet.queries.internal.diff;

import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.models.internal.sql.SqlText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads types from an archive, from the JDK, or from the rest of the corpus. */
final class Types {
    private Types() {}

    /** Leaves out {@code META-INF/versions}, which may not add to a jar's API. Of two entries, the first counts. */
    static Map<String, Type> ofArchive(Session session, long archiveId) {
        return load(session, """
                SELECT first(class_id ORDER BY entry_index) FROM class_occurrences
                WHERE archive_id = %d AND release IS NULL AND NOT regexp_matches(class_name, '(^|/)(module|package)-info$')
                GROUP BY class_name
                """.formatted(archiveId));
    }

    /** Takes each class from the JDK, or else from the latest library that has it, as the view {@code supertypes} does. */
    static Map<String, Type> named(Session session, Collection<String> names) {
        String list = names.stream().map(SqlText::literal).collect(joining(", "));
        Map<String, Type> types = read(session, """
                WITH wanted AS MATERIALIZED (FROM jdk_classes WHERE is_present AND name IN (%s))
                SELECT 'class' AS part, name, super_name, NULL, access_flags, 0 AS place FROM wanted
                UNION ALL SELECT 'interface', name, unnest(interface_names), NULL, 0,
                    generate_subscripts(interface_names, 1) FROM wanted
                UNION ALL SELECT 'member', w.name, m.name, descriptor, m.access_flags, 0
                    FROM wanted w JOIN jdk_members m ON m.owner = w.name WHERE m.is_present
                ORDER BY part, place
                """.formatted(list));
        if (types.size() < names.size()) {
            types.putAll(load(session, """
                    WITH sought AS (SELECT unnest([%s]) AS name)
                    SELECT class_id FROM graph_above('sought', preferring([])) SEMI JOIN sought USING (name) WHERE is_default
                    """.formatted(list)));
        }
        return types;
    }

    private static Map<String, Type> load(Session session, String classIds) {
        return read(session, """
                WITH wanted AS MATERIALIZED (FROM classes WHERE class_id IN (%s))
                SELECT 'class' AS part, name, super_name, NULL, access_flags, 0 AS place FROM wanted
                UNION ALL SELECT 'interface', w.name, i.name, NULL, 0, ordinal
                    FROM wanted w JOIN interfaces i USING (class_id)
                UNION ALL SELECT 'member', w.name, f.name, descriptor, f.access_flags, field_index
                    FROM wanted w JOIN fields f USING (class_id)
                UNION ALL SELECT 'member', w.name, m.name, descriptor, m.access_flags, method_index
                    FROM wanted w JOIN methods m USING (class_id)
                ORDER BY part, place
                """.formatted(classIds));
    }

    /** Takes a query in which a class's row comes before those of its parts. */
    private static Map<String, Type> read(Session session, String query) {
        Map<String, Type> types = new TreeMap<>();
        for (List<String> row : Fetch.rows(session, query)) {
            String owner = row.get(1);
            int flags = Integer.parseInt(row.get(4));
            Type type = types.computeIfAbsent(
                    owner, name -> new Type(name, flags, row.get(2), new ArrayList<>(), new TreeMap<>()));
            if (row.get(0).equals("interface")) {
                type.interfaces().add(row.get(2));
            } else if (row.get(0).equals("member")) {
                var member = new Type.Member(owner, row.get(2), row.get(3), flags);
                type.members().put(member.key(), member);
            }
        }
        return types;
    }
}
