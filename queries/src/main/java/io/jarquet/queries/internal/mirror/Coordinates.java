package io.jarquet.queries.internal.mirror;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.schema.JarquetException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a user types to name releases: {@code GROUP:ARTIFACT[:VERSION]}.
 *
 * @param version a version, a Maven range, or null for any
 */
public record Coordinates(Library library, @Nullable String version) {
    private static final int MOST_LISTED = 12;
    private static final int MOST_SUGGESTED = 5;

    /** Returns whether the text has the form of coordinates, which a class's name with a member or a digest has not. */
    public static boolean isWellFormed(String text) {
        return text.strip().matches("[^:#@/\\s\\[(]+\\s*(:\\s*[^:#@/\\s][^:#@/]*){1,2}");
    }

    public static Coordinates parse(String text) {
        if (!isWellFormed(text)) {
            throw new JarquetException(
                    "'" + text + "' is not GROUP:ARTIFACT, GROUP:ARTIFACT:VERSION or GROUP:ARTIFACT:[FROM,TO)");
        }
        String[] parts = text.split(":", -1);
        String version = parts.length > 2 ? parts[2].strip() : null;
        if (version != null) {
            Ranges.check(version);
        }
        return new Coordinates(new Library(parts[0].strip(), parts[1].strip()), version);
    }

    /** Returns a condition on a column of versions, which holds for those that are meant. */
    public String conditionOn(String column) {
        return version == null ? "true" : Ranges.condition(column, version);
    }

    /**
     * Returns the release that is meant, of those that have an archive or a POM: the latest of a library, and the
     * highest in a range. If there is none, the failure says what there is instead.
     */
    public Gav settle(Session session) {
        Gav found = find(session);
        if (found == null) {
            throw absent(session);
        }
        return found;
    }

    /** Like {@link #settle}, but returns null if there is none. */
    public @Nullable Gav find(Session session) {
        List<String> found = versions(session, conditionOn("version"), version == null);
        return found.isEmpty() ? null : library.at(found.get(0));
    }

    /** Returns every version of the library that has an archive or a POM, the highest first. */
    public List<String> allVersions(Session session) {
        return versions(session, "true", false);
    }

    private List<String> versions(Session session, String condition, boolean isLatestFirst) {
        return column(
                session,
                "SELECT version FROM (FROM known_releases WHERE group_id = %s AND artifact_id = %s)"
                                .formatted(literal(library.groupId()), literal(library.artifactId()))
                        + " LEFT JOIN library_versions USING (group_id, artifact_id, version) WHERE " + condition
                        + " ORDER BY " + (isLatestFirst ? "age NULLS LAST, " : "")
                        + "version_key(version) DESC, version DESC");
    }

    /** Returns the failure that says that nothing matches, and names what is near. */
    public JarquetException absent(Session session) {
        List<String> versions = allVersions(session);
        if (!versions.isEmpty()) {
            String more = versions.size() > MOST_LISTED ? " and " + (versions.size() - MOST_LISTED) + " more" : "";
            return new JarquetException("the dataset has no release " + this + "; it has "
                    + String.join(", ", versions.subList(0, Math.min(MOST_LISTED, versions.size()))) + more);
        }
        List<String> near = column(session, """
                SELECT library
                FROM (SELECT DISTINCT group_id || ':' || artifact_id AS library, lower(artifact_id) AS name FROM known_releases),
                    LATERAL (SELECT damerau_levenshtein(lower(library), lower(left(%1$s, 200))) AS distance)
                WHERE distance <= 3 OR contains(name, lower(%2$s)) OR name = lower(%3$s)
                    OR damerau_levenshtein(name, lower(left(%2$s, 200))) <= length(name) // 6
                ORDER BY name = lower(%2$s) DESC, distance, library
                LIMIT %4$d
                """.formatted(
                        literal(library.toString()),
                        literal(library.artifactId()),
                        literal(library.groupId()),
                        MOST_SUGGESTED));
        return new JarquetException("the dataset has no library " + library
                + (near.isEmpty()
                        ? "; `SELECT DISTINCT group_id, artifact_id FROM archives` lists those that it has"
                        : "; did you mean " + String.join(" or ", near) + "?"));
    }

    private static List<String> column(Session session, String query) {
        try (Cursor rows = session.open(query)) {
            return rows.toList().stream().map(row -> String.valueOf(row.get(0))).toList();
        }
    }

    @Override
    public String toString() {
        return version == null ? library.toString() : library + ":" + version;
    }
}
