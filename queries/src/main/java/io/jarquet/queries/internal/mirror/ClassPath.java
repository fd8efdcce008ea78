package io.jarquet.queries.internal.mirror;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.graph.Resolved;
import io.jarquet.maven.internal.model.EffectivePom;
import io.jarquet.models.internal.sql.SqlResources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a project that depends on one release has on its class path at run time, as archives of the dataset.
 *
 * @param entries the release itself, what it brings in Maven's order, and last those that are {@link Standing#OPTIONAL}
 */
public record ClassPath(List<Entry> entries) {
    public enum Standing {
        /** On the class path, with its archives. A POM that only gathers dependencies has none. */
        PRESENT,
        /** It belongs on the class path, but the dataset lacks its archive. */
        ABSENT,
        /** It belongs on the class path, but no POM settles its version. */
        UNRESOLVED,
        /** An optional or provided dependency of an entry, which the project does not get. */
        OPTIONAL
    }

    /**
     * One artifact.
     *
     * @param artifact with its scope, its chain, and any {@code problem} that may hide what it brings
     * @param archiveIds its jar, or the jars in its Android library. An optional one has those of its version, or else
     *     of its library's latest, if the dataset has any.
     */
    public record Entry(Resolved artifact, Standing standing, List<Long> archiveIds) {}

    /**
     * Resolves {@code GROUP:ARTIFACT[:VERSION]}, whatever the session's selection. A release without a POM gives one
     * entry, which has that as its problem.
     *
     * @param pinned versions that take the place of those that mediation would choose
     * @throws io.jarquet.schema.JarquetException if the dataset has no such release
     */
    public static ClassPath of(Session session, String coordinates, List<Gav> pinned) {
        Gav asked = Coordinates.parse(coordinates).settle(session);
        Gav root = pinned.stream()
                .filter(pin -> pin.library().equals(asked.library()))
                .findFirst()
                .orElse(asked);
        StoredPoms poms = new StoredPoms(session);
        List<Resolved> resolved = poms.resolve(root, pinned);
        List<Resolved> artifacts = new ArrayList<>(resolved);
        artifacts.addAll(optional(resolved, poms));
        List<List<Long>> archives = archives(session, artifacts, resolved.size());
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < artifacts.size(); i++) {
            Resolved artifact = artifacts.get(i);
            Standing standing = i >= resolved.size()
                    ? Standing.OPTIONAL
                    : artifact.version() == null
                            ? Standing.UNRESOLVED
                            : archives.get(i).isEmpty() && !isOnlyPom(artifact, poms)
                                    ? Standing.ABSENT
                                    : Standing.PRESENT;
            entries.add(new Entry(artifact, standing, List.copyOf(archives.get(i))));
        }
        return new ClassPath(List.copyOf(entries));
    }

    /** Returns the archives that are on the class path, in order. */
    public List<Long> archiveIds() {
        return entries.stream()
                .filter(entry -> entry.standing == Standing.PRESENT)
                .flatMap(entry -> entry.archiveIds.stream())
                .toList();
    }

    private static boolean isOnlyPom(Resolved artifact, StoredPoms poms) {
        return artifact.extension().equals("pom")
                || (artifact.parent() == null
                        && poms.find(artifact.library().at(Objects.requireNonNull(artifact.version())))
                                .filter(pom -> pom.packaging().equals("pom"))
                                .isPresent());
    }

    private static List<Resolved> optional(List<Resolved> resolved, StoredPoms poms) {
        record Name(Library library, @Nullable String classifier) {}
        Set<Name> seen = new HashSet<>();
        resolved.forEach(artifact -> seen.add(new Name(artifact.library(), artifact.classifier())));
        List<Resolved> optional = new ArrayList<>();
        for (Resolved user : resolved) {
            List<EffectivePom.Dependency> declared = user.version() == null
                    ? List.of()
                    : poms.find(user.library().at(user.version()))
                            .map(EffectivePom::dependencies)
                            .orElse(List.of());
            for (EffectivePom.Dependency left : declared) {
                if (!left.isPassedOn()
                        && !"test".equals(left.scope())
                        && seen.add(new Name(left.library(), left.classifier()))) {
                    optional.add(new Resolved(
                            left.library(),
                            left.version(),
                            left.type().equals("aar") ? "aar" : "jar",
                            left.classifier(),
                            Objects.requireNonNullElse(left.scope(), "compile"),
                            user,
                            left.unresolvedReason()));
                }
            }
        }
        return optional;
    }

    private static List<List<Long>> archives(Session session, List<Resolved> artifacts, int firstOptional) {
        List<List<@Nullable Object>> wanted = new ArrayList<>();
        List<List<Long>> archives = new ArrayList<>();
        for (Resolved artifact : artifacts) {
            wanted.add(Arrays.asList(
                    wanted.size(),
                    artifact.library().groupId(),
                    artifact.library().artifactId(),
                    artifact.version(),
                    artifact.classifier(),
                    artifact.parent() == null ? null : artifact.extension(),
                    wanted.size() >= firstOptional));
            archives.add(new ArrayList<>());
        }
        session.fill(
                "wanted_files",
                "place INTEGER, group_id VARCHAR, artifact_id VARCHAR, version VARCHAR, classifier VARCHAR,"
                        + " extension VARCHAR, takes_any_version BOOLEAN",
                wanted);
        try (Cursor rows = session.open(SqlResources.text(ClassPath.class, "files.sql"))) {
            rows.forEach(row -> archives.get((Integer) Objects.requireNonNull(row.get(0)))
                    .add((Long) Objects.requireNonNull(row.get(1))));
        }
        return archives;
    }
}
