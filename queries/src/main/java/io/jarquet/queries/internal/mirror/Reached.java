package io.jarquet.queries.internal.mirror;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.maven.internal.coordinates.Library;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who ends up with some libraries, as a table. */
public final class Reached {
    private Reached() {}

    /** Makes a temporary table with a row for each release and artifact of these libraries that a project gets with it. */
    public static void fill(Session session, String table, Set<Library> targets) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        new StoredPoms(session)
                .findDependents(
                        targets,
                        (release, node) -> rows.add(Arrays.asList(
                                release.groupId(),
                                release.artifactId(),
                                release.version(),
                                node.library().groupId(),
                                node.library().artifactId(),
                                node.version(),
                                node.classifier(),
                                node.scope(),
                                node.depth(),
                                node.via())));
        session.fill(
                table,
                "group_id VARCHAR, artifact_id VARCHAR, version VARCHAR, to_group_id VARCHAR, to_artifact_id VARCHAR,"
                        + " to_version VARCHAR, to_classifier VARCHAR, scope VARCHAR, depth INTEGER, via VARCHAR",
                rows);
    }
}
