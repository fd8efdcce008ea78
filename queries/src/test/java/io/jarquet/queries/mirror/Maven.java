package io.jarquet.queries.mirror;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.repository.LocalRepository;

/** Maven's own repository system, offline on a folder. Unlike ours, it reads and builds the POMs there itself. */
final class Maven {
    private Maven() {}

    /** Returns the artifact, version, scope and depth of what a project gets with a release. */
    @SuppressWarnings("deprecation") // The locator is the one way to have all of Maven's parts without its container.
    static List<String> resolve(Path repository, String release) throws DependencyCollectionException {
        RepositorySystem system = MavenRepositorySystemUtils.newServiceLocator().getService(RepositorySystem.class);
        var session = MavenRepositorySystemUtils.newSession().setOffline(true).setSystemProperties(Map.of());
        session.setLocalRepositoryManager(
                system.newLocalRepositoryManager(session, new LocalRepository(repository.toFile(), "simple")));
        CollectRequest request = new CollectRequest()
                .setRootArtifact(new DefaultArtifact("test:project:1"))
                .addDependency(new Dependency(new DefaultArtifact(release), "compile"));
        List<String> lines = new ArrayList<>();
        add(system.collectDependencies(session, request).getRoot().getChildren().get(0), 1, lines);
        return lines;
    }

    private static void add(DependencyNode parent, int depth, List<String> lines) {
        for (DependencyNode node : parent.getChildren()) {
            lines.add(node.getArtifact().getArtifactId() + " "
                    + node.getArtifact().getVersion() + " "
                    + node.getDependency().getScope() + " " + depth);
            add(node, depth + 1, lines);
        }
    }
}
