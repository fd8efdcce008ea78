package io.jarquet.maven.internal.graph;

import io.jarquet.maven.internal.coordinates.Gav;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionContext;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.collection.DependencySelector;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.internal.impl.DefaultChecksumPolicyProvider;
import org.eclipse.aether.internal.impl.DefaultRemoteRepositoryManager;
import org.eclipse.aether.internal.impl.DefaultUpdatePolicyAnalyzer;
import org.eclipse.aether.internal.impl.collect.df.DfDependencyCollector;
import org.eclipse.aether.util.graph.selector.AndDependencySelector;
import org.jspecify.annotations.Nullable;

/**
 * What a project gets when it depends on one artifact, with Maven's mediation, scopes and exclusions. It remembers the
 * POMs that it has read, and is for one thread.
 */
public final class Resolution {
    /** Exclusions can make the Resolver walk each of exponentially many paths. */
    private static final int MAX_STEPS = 5_000_000;

    private static final Artifact PROJECT = new DefaultArtifact("", "", "pom", "");

    private final Descriptors descriptors;
    private final Descriptors withRangesSettled;
    private final DefaultRepositorySystemSession maven = MavenRepositorySystemUtils.newSession();

    public Resolution(Repository repository) {
        this.descriptors = new Descriptors(repository, false);
        this.withRangesSettled = new Descriptors(repository, true);
        maven.setIgnoreArtifactDescriptorRepositories(true);
    }

    /** Returns the artifact itself, after any relocation, and then what it brings, in the order of a class path. */
    public List<Resolved> of(Gav gav) {
        return of(gav, List.of());
    }

    /** The same, for a project whose {@code dependencyManagement} pins these versions. */
    public List<Resolved> of(Gav gav, List<Gav> pinned) {
        CollectRequest request = new CollectRequest().setRootArtifact(PROJECT);
        request.addDependency(new Dependency(jar(gav), "compile"));
        pinned.forEach(pin -> request.addManagedDependency(new Dependency(jar(pin), "")));
        try {
            try {
                return collect(descriptors, request, null);
            } catch (DependencyCollectionException e) {
                return collect(
                        withRangesSettled,
                        request,
                        "its version ranges conflict, so Maven would fail; each is taken as a wish for its highest");
            }
        } catch (DependencyCollectionException e) {
            return alone(gav, "Maven cannot resolve it: " + e.getMessage());
        } catch (TooLarge | StackOverflowError e) {
            return alone(gav, "its graph of dependencies is too large to resolve");
        }
    }

    private static List<Resolved> alone(Gav gav, String problem) {
        return List.of(new Resolved(gav.library(), gav.version(), "jar", null, "compile", null, problem));
    }

    private static Artifact jar(Gav gav) {
        return new DefaultArtifact(gav.groupId(), gav.artifactId(), "jar", gav.version());
    }

    private List<Resolved> collect(Descriptors source, CollectRequest request, @Nullable String caveat)
            throws DependencyCollectionException {
        var session = new DefaultRepositorySystemSession(maven)
                .setDependencySelector(new AndDependencySelector(new StepLimit(), maven.getDependencySelector()));
        var noRepositories = new DefaultRemoteRepositoryManager(
                new DefaultUpdatePolicyAnalyzer(), new DefaultChecksumPolicyProvider());
        DependencyNode project = new DfDependencyCollector(noRepositories, source, source)
                .collectDependencies(session, request)
                .getRoot();
        List<Resolved> all = new ArrayList<>();
        project.getChildren().forEach(root -> add(source, root, null, caveat, all));
        return all;
    }

    private static void add(
            Descriptors source,
            DependencyNode node,
            @Nullable Resolved parent,
            @Nullable String caveat,
            List<Resolved> all) {
        Artifact artifact = node.getArtifact();
        Resolved resolved = new Resolved(
                Descriptors.gav(artifact).library(),
                artifact.getVersion().equals(Descriptors.UNKNOWN) ? null : artifact.getVersion(),
                artifact.getExtension(),
                artifact.getClassifier().isEmpty() ? null : artifact.getClassifier(),
                node.getDependency().getScope(),
                parent,
                caveat != null ? caveat : source.problem(artifact));
        all.add(resolved);
        node.getChildren().forEach(child -> add(source, child, resolved, null, all));
    }

    private static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** Selects everything, and counts. */
    private static final class StepLimit implements DependencySelector {
        private int steps;

        @Override
        public boolean selectDependency(Dependency dependency) {
            if (++steps > MAX_STEPS) {
                throw new TooLarge();
            }
            return true;
        }

        @Override
        public DependencySelector deriveChildSelector(DependencyCollectionContext context) {
            return this;
        }
    }
}
