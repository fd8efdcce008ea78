package io.jarquet.queries.internal.linkage;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.graph.Resolved;
import io.jarquet.queries.internal.mirror.ClassPath;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.queries.internal.report.Names;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the archives that a {@link Source} means. */
final class Chains {
    private static final String LIBRARY = "concat_ws(':', group_id, artifact_id, classifier)";

    private final Session session;

    Chains(Session session) {
        this.session = session;
    }

    /** Returns the class path, with each library of {@code replacements} in that version. */
    Chain find(Source source, List<Coordinates> replacements) {
        List<Gav> releases =
                replacements.stream().map(wanted -> wanted.settle(session)).toList();
        Chain chain = source instanceof Source.Artifact artifact
                ? resolved(artifact.coordinates(), releases)
                : new Chain(withLibraries(matching(((Source.Globs) source).globs())), "");
        List<Link> links = new ArrayList<>(chain.links());
        releases.forEach(release -> swapIn(links, release));
        return new Chain(links, chain.remark());
    }

    private Chain resolved(Coordinates coordinates, List<Gav> pinned) {
        List<ClassPath.Entry> entries =
                ClassPath.of(session, coordinates.toString(), pinned).entries();
        ClassPath.Entry root = entries.get(0);
        List<Link> own = links(root);
        List<Link> application = own.isEmpty() ? own : withLibraries(own);
        if (application.size() > own.size()) {
            return new Chain(application, "The artifact holds its libraries, so its POM is not used.");
        }
        List<Link> links = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        List<String> doubtful = new ArrayList<>();
        for (ClassPath.Entry entry : entries) {
            if (entry.standing() == ClassPath.Standing.PRESENT) {
                links.addAll(links(entry));
            } else if (entry.standing() != ClassPath.Standing.OPTIONAL) {
                absent.add(entry.artifact().toString());
            }
            if (entry.standing() == ClassPath.Standing.PRESENT
                    && entry.artifact().problem() != null) {
                doubtful.add(entry.artifact().toString());
            }
        }
        if (links.isEmpty() || root.standing() != ClassPath.Standing.PRESENT) {
            throw new JarquetException(root.artifact() + ": the dataset has its POM, but no archive to link");
        }
        return new Chain(
                links,
                (listing("Dependencies that the dataset lacks, whose classes pass for missing: ", absent)
                                + listing("Not all dependencies are known of these, as `deps` explains: ", doubtful))
                        .strip());
    }

    private static List<Link> links(ClassPath.Entry entry) {
        Resolved artifact = entry.artifact();
        String library = artifact.library() + (artifact.classifier() == null ? "" : ":" + artifact.classifier());
        return entry.archiveIds().stream()
                .map(id -> new Link(id, library, artifact.parent() == null))
                .toList();
    }

    private static String listing(String words, List<String> names) {
        return names.isEmpty() ? "" : words + Names.few(names) + ". ";
    }

    /** Puts a release in the place of the first version of its library, and drops any others. */
    private void swapIn(List<Link> links, Gav release) {
        ClassPath.Entry entry =
                ClassPath.of(session, release.toString(), List.of()).entries().get(0);
        String library = release.library().toString();
        int place = links.stream().map(Link::library).toList().indexOf(library);
        if (entry.archiveIds().isEmpty()) {
            throw new JarquetException(release + ": the dataset has its POM, but no archive to link");
        } else if (place < 0) {
            throw new JarquetException(release + ": the class path has no version of " + library + " to replace");
        }
        boolean isOwn = links.get(place).isOwn();
        links.removeIf(link -> link.library().equals(library));
        links.addAll(
                place,
                entry.archiveIds().stream()
                        .map(id -> new Link(id, library, isOwn))
                        .toList());
    }

    private List<Link> matching(List<String> globs) {
        List<List<String>> matches = rows("SELECT archive_id, %s, glob_index FROM (%s) ORDER BY glob_index, path, root"
                .formatted(LIBRARY, PathGlobs.query(globs)));
        Set<String> matched = matches.stream().map(row -> row.get(2)).collect(toSet());
        for (int i = 0; i < globs.size(); i++) {
            if (!matched.contains(Integer.toString(i))) {
                throw new JarquetException(globs.get(i)
                        + ": no archive of the dataset has such a path; `SELECT root, path FROM archives` lists them");
            }
        }
        return matches.stream()
                .map(row -> new Link(
                        Long.parseLong(row.get(0)), row.get(1), row.get(2).equals("0")))
                .toList();
    }

    /** Puts the libraries that are nested in an application after it, in the order of its entries. */
    private List<Link> withLibraries(List<Link> links) {
        List<List<String>> nested = rows("""
                WITH libraries AS MATERIALIZED (
                    SELECT p.archive_id, a.archive_id AS library_id, a.path[length(p.path) + 3:] AS name, p.kind, %s AS library
                    FROM (SELECT archive_id, path, kind FROM archives WHERE archive_id IN (%s)) p
                    JOIN archives a ON a.parent_archive_id = p.archive_id
                )
                SELECT archive_id, library_id, library, name = 'classes.jar' OR name LIKE '%%.war'
                FROM libraries
                LEFT JOIN entries_of('libraries') USING (archive_id, name)
                WHERE kind IN ('ear', 'aar') OR regexp_full_match(name, '(BOOT-INF/lib|WEB-INF/lib(-provided)?)/[^/]+')
                ORDER BY entry_index
                """.formatted(
                LIBRARY, links.stream().map(link -> "" + link.archiveId()).collect(joining(", "))));
        List<Link> all = new ArrayList<>();
        for (Link link : links) {
            all.add(link);
            List<Link> libraries = nested.stream()
                    .filter(row -> row.get(0).equals("" + link.archiveId()))
                    .map(row -> new Link(
                            Long.parseLong(row.get(1)),
                            row.get(2),
                            link.isOwn() && row.get(3).equals("true")))
                    .toList();
            all.addAll(libraries.isEmpty() ? libraries : withLibraries(libraries));
        }
        return all;
    }

    private List<List<String>> rows(String query) {
        try (Cursor cursor = session.open(query)) {
            return cursor.toList().stream()
                    .map(row -> row.stream()
                            .map(value -> Objects.toString(value, ""))
                            .toList())
                    .toList();
        }
    }
}
