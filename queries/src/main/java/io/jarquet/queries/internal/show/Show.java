package io.jarquet.queries.internal.show;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a class by the name that a user types, and prints it. */
public final class Show implements AutoCloseable {
    private static final Pattern NAME_AND_DIGEST = Pattern.compile("(?s)(.+)@(\\p{XDigit}+)");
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
     * @param request a name with dots or slashes, perhaps followed by {@code @} and the start of a SHA-256
     */
    public void print(String request, Consumer<String> lines) {
        List<Row> candidates = withPlaces(find(request));
        var out = new Listing(lines);
        if (candidates.size() == 1) {
            Row only = candidates.get(0);
            var rows = new ClassRows(this::query, database.dataset().manifest(), (Long) only.get("class_id"));
            new ClassPrinter(rows, out).print(places(only));
            return;
        }
        out.block(
                candidates.size() + " different classes have that name:",
                candidates,
                row -> out.block(choice(row), () -> out.line(places(row))));
        out.line("");
        out.line("To pick one, give its name with the start of its SHA-256, as in");
        out.line("  jarquet show DATASET '" + choice(candidates.get(0)).replace("'", "'\\''") + "'");
    }

    private List<Row> find(String request) {
        Matcher picked = NAME_AND_DIGEST.matcher(request.strip());
        List<Row> found = named(request.strip());
        if (!found.isEmpty()) {
            return found;
        } else if (!picked.matches()) {
            throw notFound(request.strip());
        }
        String digest = picked.group(2).toLowerCase(Locale.ROOT);
        found = named(picked.group(1));
        if (found.isEmpty()) {
            throw notFound(picked.group(1));
        }
        found = found.stream()
                .filter(row -> row.text("sha256").startsWith(digest))
                .toList();
        if (found.isEmpty()) {
            throw new JarquetException("no class named " + picked.group(1) + " has a SHA-256 that starts with " + digest
                    + "; leave out @" + picked.group(2) + " to see what there is");
        }
        return found;
    }

    /** Takes the name as stored, or else with dots for slashes, or else as an entry's name or with dots for dollars. */
    private List<Row> named(String name) {
        String withoutSuffix = name.replaceFirst("\\.class$", "");
        return query("""
                SELECT class_id, name, sha256 FROM classes
                WHERE strlen(name) IN (strlen(%1$s), strlen(%2$s))
                  AND translate(name, '/$', '..') IN (translate(%1$s, '/$', '..'), translate(%2$s, '/$', '..'))
                QUALIFY rank() OVER (ORDER BY name <> %1$s, replace(name, '/', '.') NOT IN (%1$s, %2$s) AND name <> %2$s) = 1
                """.formatted(literal(name), literal(withoutSuffix)));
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

    private List<Row> withPlaces(List<Row> classes) {
        return query("""
                SELECT class_id, c.name, c.sha256, count(*) AS copies,
                  array_to_string(min(a.path || '!/' || e.name, %d), ', ') AS places
                FROM classes c JOIN entries e USING (class_id) JOIN archives a USING (archive_id)
                WHERE class_id IN (%s) GROUP BY ALL ORDER BY places, c.sha256
                """.formatted(
                PLACES_SHOWN, classes.stream().map(row -> row.text("class_id")).collect(joining(", "))));
    }

    private static String choice(Row candidate) {
        return Signature.dotted(candidate.text("name")) + "@"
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
