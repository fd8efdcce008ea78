package io.jarquet.queries.internal.show;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.mirror.Ranges;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds a class by the name that a user types, and prints it. */
public final class Show implements AutoCloseable {

    private static final int DIGEST_DIGITS = 12;
    private static final int PLACES_SHOWN = 3;

    private final Database database;
    private final Session session;

    public Show(Database database) {
        this.database = database;
        this.session = database.session(null);
    }

    /**
     * Prints the class, or lists the classes if several have the name.
     *
     * @param request a name with dots or slashes, perhaps followed by {@code #MEMBER}, and by {@code @} and either the start
     *     of a SHA-256 or {@code G:A[:V]}
     */
    public void print(String request, Consumer<String> lines) {
        Choice choice = Choice.parse(request.strip());
        // A class's name may itself hold # or @.
        List<Row> found = named(request.strip());
        if (found.isEmpty()) {
            found = find(choice);
        } else {
            choice = new Choice(request.strip(), null, null);
        }
        List<Row> candidates = withPlaces(found, choice);
        var out = new Listing(lines);
        if (candidates.size() == 1) {
            Row only = candidates.get(0);
            var rows = new ClassRows(this::query, database.dataset().manifest(), (Long) only.get("class_id"));
            new ClassPrinter(rows, out).print(places(only), choice);
        } else {
            list(candidates, choice.member() == null ? "" : "#" + choice.member(), out);
        }
    }

    private static void list(List<Row> candidates, String member, Listing out) {
        out.block(
                candidates.size() + " different classes have that name:",
                candidates,
                row -> out.block(choice(row), () -> out.line(places(row))));
        out.line("");
        out.line("To pick one, give its name with the start of its SHA-256, as in");
        out.line(command(choice(candidates.get(0)) + member));
        candidates.stream().filter(row -> row.has("coordinates")).findFirst().ifPresent(row -> {
            out.line("or with its coordinates, as in");
            out.line(command(Spelling.dotted(row.text("name")) + member + "@" + row.get("coordinates")));
        });
    }

    private static String command(String request) {
        return "  jarquet show DATASET '" + request.replace("'", "'\\''") + "'";
    }

    private List<Row> find(Choice choice) {
        List<Row> found = named(choice.name());
        String version = choice.version();
        if (found.isEmpty()) {
            throw notFound(choice.name());
        } else if (version == null || version.contains(":")) {
            return found;
        }
        found = found.stream()
                .filter(row -> row.text("sha256").startsWith(version.toLowerCase(Locale.ROOT)))
                .toList();
        if (found.isEmpty()) {
            throw new JarquetException("no class named " + choice.name() + " has a SHA-256 that starts with "
                    + version.toLowerCase(Locale.ROOT) + "; leave out @" + version + " to see what there is");
        }
        return found;
    }

    /** Takes the name as stored, or else with dots for slashes, or else as an entry's name or with dots for dollars. */
    private List<Row> named(String name) {
        String withoutSuffix = name.replaceFirst("\\.class$", "");
        List<Row> found = query("""
                SELECT class_id FROM class_keys
                WHERE key IN (name_key(%1$s), name_key(%2$s))
                QUALIFY rank() OVER (ORDER BY name <> %1$s, replace(name, '/', '.') NOT IN (%1$s, %2$s) AND name <> %2$s) = 1
                """.formatted(literal(name), literal(withoutSuffix)));
        return found.isEmpty()
                ? found
                : query("SELECT class_id, name, sha256 FROM classes WHERE class_id IN (" + ids(found) + ")");
    }

    private static String ids(List<Row> classes) {
        return classes.stream().map(row -> row.text("class_id")).collect(joining(", "));
    }

    private JarquetException notFound(String name) {
        String entry = literal(name.replaceFirst("\\.class$", "").replace('.', '/') + ".class");
        List<Row> unread = query("SELECT path, message FROM errors JOIN archives USING (archive_id) WHERE entry_name = "
                + entry + " OR ends_with(entry_name, '/' || " + entry + ") ORDER BY ALL LIMIT 1");
        if (!unread.isEmpty()) {
            return new JarquetException(name + " in " + unread.get(0).get("path") + " could not be read: "
                    + unread.get(0).get("message"));
        }
        String simple = name.replaceFirst("\\.class$", "").replaceFirst("(?s).*[./$]", "");
        List<Row> similar = query("SELECT DISTINCT replace(name, '/', '.') AS name FROM classes"
                + " WHERE lower(regexp_extract(name, '[^/$]*$')) = lower(" + literal(simple)
                + ") ORDER BY ALL LIMIT 5");
        return new JarquetException("the dataset has no class named " + name
                + (similar.isEmpty()
                        ? ""
                        : similar.stream().map(row -> row.text("name")).collect(joining(", ", "; it has ", ""))));
    }

    /** Returns a condition on archives, and what follows it. Of a range, the highest version that has the class is meant. */
    private static String among(String coordinates) {
        List<String> parts = new ArrayList<>(List.of(coordinates.split(":", -1)));
        String named = "concat_ws(':', group_id, artifact_id, version, classifier)";
        String inRange = "";
        String order = "PARTITION BY version ORDER BY";
        if (parts.size() > 2 && Ranges.isRange(parts.get(2))) {
            Ranges.check(parts.get(2));
            named = "concat_ws(':', group_id, artifact_id, classifier)";
            inRange = " AND " + Ranges.condition("version", parts.remove(2));
            order = "ORDER BY version_key(version) DESC,";
        }
        return "starts_with(" + named + " || ':', " + literal(String.join(":", parts) + ":") + ")" + inRange
                + " QUALIFY rank() OVER (" + order + " classifier IS NOT NULL) = 1";
    }

    /** Keeps the places in the chosen archives. With a version, those are the jars that have no classifier, if any. */
    private List<Row> withPlaces(List<Row> classes, Choice choice) {
        String version = choice.version();
        String chosen = version != null && version.contains(":") ? among(version) : "true";
        List<Row> placed = query("""
                SELECT class_id, name, sha256, count(*) AS copies, array_to_string(min(place, %d), ', ') AS places,
                  min(coordinates) AS coordinates
                FROM (
                  SELECT class_id, c.name, c.sha256, a.path || '!/' || e.name AS place,
                    group_id || ':' || artifact_id || ':' || version AS coordinates
                  FROM classes c JOIN entries e USING (class_id) JOIN archives a USING (archive_id)
                  WHERE class_id IN (%s) AND %s)
                GROUP BY ALL ORDER BY places, sha256
                """.formatted(PLACES_SHOWN, ids(classes), chosen));
        if (placed.isEmpty()) {
            throw new JarquetException(
                    "no class named " + choice.name() + " is in " + version + "; leave that out to see where it is");
        }
        return placed;
    }

    private static String choice(Row candidate) {
        return Spelling.dotted(candidate.text("name")) + "@"
                + candidate.text("sha256").substring(0, DIGEST_DIGITS);
    }

    private static String places(Row candidate) {
        long more = (Long) candidate.get("copies") - PLACES_SHOWN;
        return candidate.text("places") + (more > 0 ? " and " + more + " more" : "");
    }

    private List<Row> query(String sql) {
        List<Row> rows = new ArrayList<>();
        try (Cursor cursor = session.open(sql)) {
            for (List<@Nullable Object> cells = cursor.next(); cells != null; cells = cursor.next()) {
                Map<String, Object> values = new HashMap<>();
                for (int i = 0; i < cells.size(); i++) {
                    Object cell = cells.get(i);
                    if (cell != null) {
                        values.put(cursor.columns().get(i).name(), cell);
                    }
                }
                rows.add(new Row(values));
            }
        }
        return rows;
    }

    @Override
    public void close() {
        session.close();
    }
}
