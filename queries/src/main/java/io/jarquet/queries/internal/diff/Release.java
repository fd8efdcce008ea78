package io.jarquet.queries.internal.diff;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.mirror.Ranges;
import io.jarquet.schema.JarquetException;
import java.util.List;
import java.util.Locale;

/** One side of a comparison: the archive that the user's coordinates mean. */
record Release(long archiveId, String path, String classifier, String sha256) {
    private static final int MOST_LISTED = 12;

    /** Returns the text with the highest version that has classes in place of a range. */
    static String settle(Session session, String text) {
        String[] parts = text.strip().split("[:@]", -1);
        if (!Ranges.isRange(parts[2])) {
            return text;
        }
        Ranges.check(parts[2]);
        List<String> versions = Fetch.column(
                session, """
                SELECT version
                FROM archives
                SEMI JOIN (FROM archive_contents WHERE class_entries > 0) USING (archive_id)
                WHERE group_id = %s AND artifact_id = %s AND %s
                ORDER BY version_key(version) DESC, version DESC
                """.formatted(literal(parts[0]), literal(parts[1]), Ranges.condition("version", parts[2])));
        return versions.isEmpty() ? text : text.replace(parts[2], versions.get(0));
    }

    /** Takes {@code GROUP:ARTIFACT:VERSION[:CLASSIFIER][@SHA256]}, where the digest may be cut short. */
    static Release find(Session session, String text) {
        String[] halves = text.strip().split("@", 2);
        String digest = halves.length > 1 ? halves[1].toLowerCase(Locale.ROOT) : "";
        List<String> parts = List.of(halves[0].split(":", -1));
        String library = "group_id = %s AND artifact_id = %s".formatted(literal(parts.get(0)), literal(parts.get(1)));
        List<Release> all = Fetch.rows(session, """
                SELECT min(archive_id), min(path), coalesce(classifier, '') AS classifier, coalesce(sha256, '') AS sha256
                FROM archives
                WHERE %s AND version = %s AND archive_id IN (SELECT archive_id FROM archive_contents WHERE class_entries > 0)
                GROUP BY ALL ORDER BY classifier, sha256
                """.formatted(library, literal(parts.get(2)))).stream()
                .map(row -> new Release(Long.parseLong(row.get(0)), row.get(1), row.get(2), row.get(3)))
                .toList();
        if (all.isEmpty()) {
            throw new JarquetException(text + ": " + whyAbsent(session, library, parts));
        }
        String classifier = parts.size() > 3 ? parts.get(3) : "";
        List<Release> matches = all.stream()
                .filter(release -> release.classifier.equals(classifier) && release.sha256.startsWith(digest))
                .toList();
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String version = String.join(":", parts.subList(0, 3));
        throw new JarquetException("%s: %s; name one of %s"
                .formatted(
                        text,
                        matches.isEmpty() ? "no such archive has classes" : "several different archives match",
                        (matches.isEmpty() ? all : matches)
                                .stream()
                                        .limit(MOST_LISTED)
                                        .map(release -> release.describe(version))
                                        .collect(joining(", "))));
    }

    private static String whyAbsent(Session session, String library, List<String> parts) {
        List<String> versions = Fetch.column(
                session,
                "FROM (SELECT DISTINCT version FROM archives WHERE " + library
                        + ") ORDER BY version_key(version) DESC");
        if (versions.contains(parts.get(2))) {
            return "its archives have no class that could be read";
        } else if (!versions.isEmpty()) {
            return "the dataset lacks this version; it has " + few(versions);
        }
        List<String> others = Fetch.column(
                session,
                "SELECT DISTINCT group_id || ':' || artifact_id FROM archives WHERE lower(artifact_id) = lower(%s) ORDER BY 1"
                        .formatted(literal(parts.get(1))));
        return "the dataset has no such library" + (others.isEmpty() ? "" : "; it has " + few(others));
    }

    private static String few(List<String> names) {
        String more = names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "";
        return names.stream().limit(MOST_LISTED).collect(joining(", ", "", more));
    }

    private String describe(String version) {
        return "%s%s@%.12s (%s)".formatted(version, classifier.isEmpty() ? "" : ":" + classifier, sha256, path);
    }
}
