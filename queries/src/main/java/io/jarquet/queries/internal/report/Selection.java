package io.jarquet.queries.internal.report;

import static io.jarquet.dataset.internal.views.SqlText.literal;

import io.jarquet.dataset.internal.views.Catalog;
import io.jarquet.queries.internal.engine.Cursor;
import io.jarquet.queries.internal.engine.Session;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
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
    Catalog.@Nullable Subset store(Session whole, String schema) {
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
        String candidates = only.isEmpty() ? "parent_archive_id IS NULL" : String.join(" OR ", conditions);
        whole.run("CREATE TEMP VIEW candidates AS FROM archives WHERE " + candidates + ";\n"
                + "SET VARIABLE latest = " + latest + ";\n"
                + ReportLibrary.step("selection.sql").replace("WORK.", schema + "."));
        return new Catalog.Subset(schema + ".kept_archives", schema + ".kept_classes");
    }

    /** Returns a sentence on the libraries that the stored selection leaves without a class, or null if there is none. */
    @Nullable
    String describeEmptied(Session whole, String schema) {
        if (!latest) {
            return null;
        }
        try (Cursor rows = whole.open(ReportLibrary.step("emptied.sql").replace("WORK.", schema + "."))) {
            List<String> libraries = rows.toList().stream()
                    .map(row -> String.valueOf(row.get(0)))
                    .toList();
            return libraries.isEmpty()
                    ? null
                    : "Libraries whose classes are left out, because their latest version has none that could be read: "
                            + Names.few(libraries) + ".";
        }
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
