package io.jarquet.queries.internal.report;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.models.internal.definition.Subset;
import io.jarquet.queries.internal.mirror.Ranges;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The part of the corpus that reports see. An archive is kept or dropped together with all that is nested in it, so
 * whatever a report says of one archive does not depend on the selection.
 *
 * @param only patterns {@code GROUP[:ARTIFACT[:VERSION]]}, where {@code *} is any text and a version may be a range;
 *     none means every archive
 * @param latest whether to keep only the highest version of each library
 * @param since keeps only the files that a later scan added or changed
 */
public record Selection(
        List<String> only, boolean latest, @Nullable Since since) {
    private static final List<String> COORDINATES = List.of("group_id", "artifact_id", "version");
    private static final String ARRIVED = """
            AND top_archive_id IN (
                SELECT archive_id
                FROM archives
                SEMI JOIN (FROM archive_changes WHERE change <> 'dropped' AND %s) USING (root, path))
            """;
    private static final Map<String, String> DOUBTS = Map.of(
            "emptied",
                    "Libraries whose classes are left out, because their latest version has none that could be read: ",
            "dated", "Where a library has both dates and numbers as versions, this was taken for the latest: ");

    public Selection {
        only = List.copyOf(only);
        for (String pattern : only) {
            if (!pattern.matches("[^:]+(:[^:]+){0,2}")) {
                throw new JarquetException("'" + pattern + "' is not GROUP, GROUP:ARTIFACT or GROUP:ARTIFACT:VERSION");
            }
            if (hasRange(pattern)) {
                Ranges.check(pattern.substring(pattern.lastIndexOf(':') + 1));
            }
        }
    }

    public Selection(List<String> only, boolean latest) {
        this(only, latest, null);
    }

    /** Returns a sentence that says what is selected, or null if everything is. */
    public @Nullable String describe() {
        String arrived = since == null ? "" : "what arrived " + since.describe();
        if (only.isEmpty() && !latest) {
            return since == null ? null : "Only " + arrived + ".";
        }
        String chosen = only.isEmpty()
                ? "the latest version of each library, and archives without coordinates"
                : (latest ? "the latest version of " : "") + String.join(", ", only);
        return "Only " + chosen + (since == null ? "" : ", among " + arrived) + ".";
    }

    /**
     * Stores the ids of the selected archives and classes in {@code schema}. Returns null if everything is selected.
     *
     * @param scans how many the dataset has had
     */
    @Nullable
    Subset store(Session whole, String schema, int scans) {
        if (describe() == null) {
            return null;
        }
        List<String> conditions = new ArrayList<>();
        for (String pattern : only) {
            conditions.add(condition(whole, pattern));
        }
        String named = String.join(" OR ", conditions);
        String later = since == null ? "true" : since.condition(scans);
        String archives = schema + ".kept_archives";
        Subset subset = new Subset(
                archives,
                schema + ".kept_classes",
                later
                        + (only.isEmpty() ? "" : " AND (" + named + ")")
                        + (latest ? " AND [root, path] IN (SELECT [root, path] FROM " + archives + ")" : ""));
        whole.run("""
                CREATE TEMP TABLE candidates AS FROM archives WHERE (%1$s) %5$s;
                CREATE TABLE %2$s AS
                WITH chosen AS (FROM %3$s)
                SELECT archive_id, root, path, group_id, artifact_id, version
                FROM archives
                SEMI JOIN with_nested('chosen') USING (archive_id);
                CREATE TABLE %4$s AS SELECT DISTINCT class_id FROM class_places_of('%2$s');
                """.formatted(
                        only.isEmpty() ? "parent_archive_id IS NULL" : named,
                        subset.archives(),
                        latest ? "latest_among('candidates')" : "candidates",
                        subset.classes(),
                        since == null ? "" : ARRIVED.formatted(later)));
        return subset;
    }

    /** Returns sentences on what was stored: what is selected, and where {@code --latest} may surprise. */
    List<String> remarks(Session whole, @Nullable Subset subset) {
        List<String> remarks = new ArrayList<>();
        String selected = describe();
        if (selected != null) {
            remarks.add(selected);
        }
        if (subset != null) {
            try (Cursor any = whole.open("SELECT 1 FROM " + subset.archives() + " LIMIT 1")) {
                if (any.next() == null) {
                    remarks.add("That is no archive at all.");
                }
            }
        }
        if (latest && subset != null) {
            try (Cursor rows = whole.open("FROM doubtful_latest('candidates', '" + subset.archives() + "')")) {
                Map<String, List<String>> doubts = rows.toList().stream()
                        .collect(groupingBy(
                                row -> String.valueOf(row.get(0)),
                                TreeMap::new,
                                mapping(row -> String.valueOf(row.get(1)), toList())));
                doubts.forEach((doubt, libraries) -> remarks.add(DOUBTS.get(doubt) + Names.few(libraries) + "."));
            }
        }
        return remarks;
    }

    private static boolean hasRange(String pattern) {
        String[] parts = pattern.split(":", -1);
        return parts.length == COORDINATES.size() && Ranges.isRange(parts[2]);
    }

    /** Returns a condition that calls no macro, so that any session can use it. Some archive must meet it, or have met it. */
    private static String condition(Session whole, String pattern) {
        String[] parts = pattern.split(":", -1);
        List<String> tests = new ArrayList<>();
        for (int i = 0; i < (hasRange(pattern) ? 2 : parts.length); i++) {
            String like = parts[i].strip().replaceAll("[!%_]", "!$0").replace('*', '%');
            tests.add(COORDINATES.get(i) + " LIKE " + literal(like) + " ESCAPE '!'");
        }
        if (hasRange(pattern)) {
            try (Cursor versions = whole.open("FROM (SELECT DISTINCT version FROM logged_releases WHERE "
                    + String.join(" AND ", tests) + ") WHERE " + Ranges.condition("version", parts[2]))) {
                tests.add(versions.toList().stream()
                        .map(row -> ", " + literal(String.valueOf(row.get(0))))
                        .collect(joining("", "version IN (NULL", ")")));
            }
        }
        String condition = String.join(" AND ", tests);
        for (String table : List.of("archives", "logged_releases")) {
            try (Cursor match = whole.open("SELECT 1 FROM " + table + " WHERE " + condition + " LIMIT 1")) {
                if (match.next() != null) {
                    return condition;
                }
            }
        }
        throw new JarquetException("no archive has the coordinates " + pattern
                + "; `SELECT DISTINCT group_id, artifact_id FROM archives` lists the libraries");
    }
}
