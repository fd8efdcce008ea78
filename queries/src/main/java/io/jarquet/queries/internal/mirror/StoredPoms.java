package io.jarquet.queries.internal.mirror;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.made.PomRows;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.graph.Dependents;
import io.jarquet.maven.internal.graph.Repository;
import io.jarquet.maven.internal.graph.Resolution;
import io.jarquet.maven.internal.graph.Resolved;
import io.jarquet.maven.internal.model.EffectivePom;
import io.jarquet.models.internal.sql.SqlResources;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Resolution among the effective POMs of the whole corpus. It reads only those that it needs, and is for one thread. */
public final class StoredPoms {
    private final Session session;
    private final Map<Gav, Optional<EffectivePom>> poms = new HashMap<>();
    private final Map<Library, Collection<String>> versions = new HashMap<>();

    /** What the POMs at hand depend on. It is read together with the next POM, so a tree takes a query for each level. */
    private final Set<Gav> expected = new HashSet<>();

    public StoredPoms(Session session) {
        this.session = session;
    }

    /**
     * Returns a release, after any relocation, and then what a project that depends on it gets, in the order of a class
     * path. That is also the order of the tree.
     *
     * @param pinned the versions that the project's {@code dependencyManagement} sets
     */
    public List<Resolved> resolve(Gav release, List<Gav> pinned) {
        return new Resolution(new Repository(this::find, this::versions)).of(release, pinned);
    }

    /** Reports each release that brings in one of these libraries, with that library as mediation left it. */
    public void findDependents(Set<Library> targets, BiConsumer<Gav, Resolved> found) {
        session.fill(
                "wanted_libraries",
                "group_id VARCHAR, artifact_id VARCHAR",
                targets.stream()
                        .map(target -> List.of(target.groupId(), target.artifactId()))
                        .toList());
        Dependents.find(targets, read(SqlResources.text(StoredPoms.class, "upstream.sql")), this::versions, found);
    }

    /** Returns the effective POM, less its licences, or nothing if the dataset lacks it. */
    public Optional<EffectivePom> find(Gav release) {
        if (!poms.containsKey(release)) {
            expected.add(release);
            readExpected();
        }
        return poms.getOrDefault(release, Optional.empty());
    }

    private void readExpected() {
        session.fill(
                "wanted_releases",
                "group_id VARCHAR, artifact_id VARCHAR, version VARCHAR",
                expected.stream()
                        .map(gav -> List.of(gav.groupId(), gav.artifactId(), gav.version()))
                        .toList());
        expected.forEach(release -> poms.put(release, Optional.empty()));
        for (EffectivePom pom :
                read("FROM whole_pom_facts() SEMI JOIN wanted_releases USING (group_id, artifact_id, version)"
                        + " WHERE kind NOT IN ('source', 'license') ORDER BY ordinal")) {
            poms.put(pom.gav(), Optional.of(pom));
            for (EffectivePom.Dependency dependency : pom.dependencies()) {
                if (dependency.isPassedOn() && dependency.version() != null) {
                    expected.add(dependency.library().at(dependency.version()));
                }
            }
        }
        expected.removeIf(poms::containsKey);
    }

    private List<EffectivePom> read(String query) {
        try (Cursor rows = session.open(query)) {
            return PomRows.read(rows);
        }
    }

    private Collection<String> versions(Library library) {
        return versions.computeIfAbsent(library, unused -> new Coordinates(library, null).allVersions(session));
    }
}
