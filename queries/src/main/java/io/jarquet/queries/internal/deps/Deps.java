package io.jarquet.queries.internal.deps;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.graph.Resolved;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.queries.internal.mirror.Reached;
import io.jarquet.queries.internal.mirror.StoredPoms;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the reports of {@code deps}. Maven's Resolver fills a table, and a short script presents it. */
public final class Deps {
    private Deps() {}

    /** Returns the report of what a project that depends on a release gets. Its rows are in the order of the tree. */
    public static Report of(Database database, Coordinates coordinates) {
        try (Session session = database.session(null)) {
            Gav release = coordinates.settle(session);
            return report(
                    "What does a project get with " + release + "?", "", "tree.sql", own -> fillTree(own, release));
        }
    }

    /** Returns the report of the releases that bring in a library, in one of the versions that are meant. */
    public static Report reverse(Coordinates coordinates) {
        Library library = coordinates.library();
        return report(
                "Who ends up with " + coordinates + "?",
                "Releases with which a project gets it, after mediation and exclusions. via is the chain in between.",
                "dependents.sql",
                session -> {
                    session.run("SET VARIABLE wanted_group = %s; SET VARIABLE wanted_artifact = %s"
                            .formatted(literal(library.groupId()), literal(library.artifactId())));
                    requireKnown(session, coordinates);
                    Reached.fill(session, "reached", Set.of(library));
                    session.run("CREATE TEMP VIEW meant AS SELECT *, " + coordinates.conditionOn("to_version")
                            + " AS is_meant FROM reached");
                });
    }

    private static Report report(String question, String counts, String file, Consumer<Session> input) {
        Script script = Script.own(SqlResources.text(Deps.class, file));
        return new Report("deps", question, counts, "", List.of(), null, null, false, true, script).withInput(input);
    }

    /** The corpus need not have what is depended on, but a name that nothing has must not pass for one that is unused. */
    private static void requireKnown(Session session, Coordinates coordinates) {
        boolean isNamed;
        try (Cursor rows = session.open("SELECT 1 FROM whole_dependencies() WHERE dependency_group_id ="
                + " getvariable('wanted_group') AND dependency_artifact_id = getvariable('wanted_artifact') LIMIT 1")) {
            isNamed = rows.next() != null;
        }
        if (!isNamed && coordinates.allVersions(session).isEmpty()) {
            throw coordinates.absent(session);
        }
    }

    private static void fillTree(Session session, Gav release) {
        StoredPoms poms = new StoredPoms(session);
        if (poms.find(release).isEmpty()) {
            // A dataset that is older than the table says so instead.
            session.run("FROM poms LIMIT 0");
            throw new JarquetException("the dataset has no POM of " + release
                    + ", so its dependencies are not known; `jarquet fetch` downloads POMs, with their parents");
        }
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Resolved node : poms.resolve(release, List.of())) {
            rows.add(Arrays.asList(
                    rows.size(),
                    node.library().groupId(),
                    node.library().artifactId(),
                    node.version(),
                    node.scope(),
                    node.depth(),
                    node.via(),
                    node.extension(),
                    node.classifier(),
                    node.problem()));
        }
        session.run("SET VARIABLE asked = " + literal(release.toString()));
        session.fill(
                "tree",
                "place INTEGER, group_id VARCHAR, artifact_id VARCHAR, version VARCHAR, scope VARCHAR, depth INTEGER,"
                        + " via VARCHAR, extension VARCHAR, classifier VARCHAR, problem VARCHAR",
                rows);
    }
}
