package io.jarquet.queries.internal.report;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.models.internal.definition.Subset;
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
 * @param only patterns {@code GROUP[:ARTIFACT[:VERSION]]}, where {@code *} is any text; none means every archive
 * @param latest whether to keep only the highest version of each library
 */
public record Selection(List<String> only, boolean latest) {
    private static final List<String> COORDINATES = List.of("group_id", "artifact_id", "version");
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
        }
    }

    /** Returns a sentence that says what is selected, or null if everything is. */
    public @Nullable String describe() {
        if (only.isEmpty()) {
            return latest ? "Only the latest version of each library, and archives without coordinates." : null;
        }
        return "Only " + (latest ? "the latest version of " : "") + String.join(", ", only) + ".";
    }

    /** Stores the ids of the selected archives and classes in {@code schema}. Returns null if everything is selected. */
    @Nullable
    Subset store(Session whole, String schema) {
        if (only.isEmpty() && !latest) {
            return null;
        }
        List<String> conditions = new ArrayList<>();
        for (String pattern : only) {
            String condition = condition(pattern);
            try (Cursor match = whole.open("SELECT 1 FROM archives WHERE " + condition + " LIMIT 1")) {
                if (match.next() == null) {
                    throw new JarquetException("no archive has the coordinates " + pattern
                            + "; `SELECT DISTINCT group_id, artifact_id FROM archives` lists the libraries");
                }
            }
            conditions.add(condition);
        }
        Subset subset = new Subset(schema + ".kept_archives", schema + ".kept_classes");
        whole.run("""
                CREATE TEMP TABLE candidates AS FROM archives WHERE %1$s;
                CREATE TABLE %2$s AS WITH chosen AS (FROM %3$s) FROM with_nested('chosen');
                CREATE TABLE %4$s AS SELECT DISTINCT class_id FROM class_places_of('%2$s');
                """.formatted(
                        only.isEmpty() ? "parent_archive_id IS NULL" : String.join(" OR ", conditions),
                        subset.archives(),
                        latest ? "latest_among('candidates')" : "candidates",
                        subset.classes()));
        return subset;
    }

    /** Returns sentences on what was stored: what is selected, and where {@code --latest} may surprise. */
    List<String> remarks(Session whole, @Nullable Subset subset) {
        List<String> remarks = new ArrayList<>();
        String selected = describe();
        if (selected != null) {
            remarks.add(selected);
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

    private static String condition(String pattern) {
        String[] parts = pattern.split(":", -1);
        List<String> tests = new ArrayList<>();
        for (int i = 0; i < parts.length; i++) {
            String like = parts[i].strip().replaceAll("[!%_]", "!$0").replace('*', '%');
            tests.add(COORDINATES.get(i) + " LIKE " + literal(like) + " ESCAPE '!'");
        }
        return String.join(" AND ", tests);
    }
}
