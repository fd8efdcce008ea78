package io.jarquet.maven.internal.graph;

import static java.util.Objects.requireNonNullElse;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.coordinates.Versions;
import io.jarquet.maven.internal.model.EffectivePom;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.ArtifactProperties;
import org.eclipse.aether.artifact.ArtifactType;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.artifact.DefaultArtifactType;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.Exclusion;
import org.eclipse.aether.impl.ArtifactDescriptorReader;
import org.eclipse.aether.impl.VersionRangeResolver;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.eclipse.aether.resolution.VersionRangeRequest;
import org.eclipse.aether.resolution.VersionRangeResult;
import org.eclipse.aether.util.version.GenericVersionScheme;
import org.eclipse.aether.version.InvalidVersionSpecificationException;
import org.eclipse.aether.version.Version;
import org.eclipse.aether.version.VersionConstraint;
import org.eclipse.aether.version.VersionScheme;
import org.jspecify.annotations.Nullable;

/** Answers the Resolver's two questions, what an artifact depends on and which versions a range has. */
final class Descriptors implements ArtifactDescriptorReader, VersionRangeResolver {
    /** Stands for a version that is not known. Such a dependency still takes its place in mediation. */
    static final String UNKNOWN = "?";

    /** The property of an artifact that holds the reason why it is not settled. */
    private static final String REASON = "jarquet.reason";

    private final Repository repository;
    private final boolean settlesRanges;
    private final VersionScheme scheme = new GenericVersionScheme();
    private final Map<Gav, Optional<EffectivePom>> poms = new HashMap<>();

    /** @param settlesRanges whether a range counts as a mere wish for its highest version */
    Descriptors(Repository repository, boolean settlesRanges) {
        this.repository = repository;
        this.settlesRanges = settlesRanges;
    }

    static Gav gav(Artifact artifact) {
        return new Gav(artifact.getGroupId(), artifact.getArtifactId(), artifact.getVersion());
    }

    /** Returns why an artifact, or what lies below it, is not known for sure; null if all is known. */
    @Nullable
    String problem(Artifact artifact) {
        String reason = artifact.getProperty(REASON, null);
        if (reason != null || artifact.getProperty(ArtifactProperties.LOCAL_PATH, null) != null) {
            return reason;
        }
        EffectivePom pom = pom(gav(artifact)).orElse(null);
        if (pom == null) {
            return "its POM is missing";
        } else if (pom.problem() != null) {
            return pom.problem();
        } else if (pom.relocation() != null) {
            return "its relocations form a cycle";
        }
        return pom.conditionalProfiles().isEmpty()
                ? null
                : "profiles for some JDKs or systems are left out: " + String.join(", ", pom.conditionalProfiles());
    }

    private Optional<EffectivePom> pom(Gav gav) {
        return gav.version().equals(UNKNOWN) ? Optional.empty() : poms.computeIfAbsent(gav, repository.poms());
    }

    @Override
    public ArtifactDescriptorResult readArtifactDescriptor(
            RepositorySystemSession session, ArtifactDescriptorRequest request) {
        ArtifactDescriptorResult result = new ArtifactDescriptorResult(request);
        Artifact artifact = request.getArtifact();
        Set<Gav> visited = new HashSet<>();
        while (visited.add(gav(artifact))) {
            EffectivePom pom = pom(gav(artifact)).orElse(null);
            if (pom == null) {
                return result;
            }
            Gav moved = pom.relocation();
            if (moved == null) {
                pom.dependencies().forEach(dependency -> result.addDependency(convert(dependency, session)));
                return result;
            }
            result.addRelocation(artifact);
            artifact = new DefaultArtifact(
                    moved.groupId(),
                    moved.artifactId(),
                    artifact.getClassifier(),
                    artifact.getExtension(),
                    moved.version(),
                    artifact.getProperties(),
                    (ArtifactType) null);
            result.setArtifact(artifact);
        }
        return new ArtifactDescriptorResult(request);
    }

    private Dependency convert(EffectivePom.Dependency dependency, RepositorySystemSession session) {
        Map<String, String> properties = new HashMap<>();
        if (dependency.unresolvedReason() != null) {
            properties.put(REASON, dependency.unresolvedReason());
        }
        if ("system".equals(dependency.scope())) {
            // The Resolver reads no POM for a file that is outside any repository.
            properties.put(ArtifactProperties.LOCAL_PATH, "");
        }
        Library library = dependency.library();
        String version = requireNonNullElse(dependency.version(), UNKNOWN);
        if (Versions.isRange(version)) {
            List<Version> found = versionsOf(library, version);
            if (found.isEmpty()) {
                properties.put(REASON, "no version in " + version + " is at hand");
                version = UNKNOWN;
            } else if (settlesRanges) {
                version = found.get(found.size() - 1).toString();
            }
        }
        ArtifactType type = session.getArtifactTypeRegistry().get(dependency.type());
        Artifact artifact = new DefaultArtifact(
                library.groupId(),
                library.artifactId(),
                dependency.classifier(),
                null,
                version,
                properties,
                type != null ? type : new DefaultArtifactType(dependency.type()));
        return new Dependency(
                artifact,
                requireNonNullElse(dependency.scope(), "compile"),
                dependency.isOptional(),
                dependency.exclusions().stream()
                        .map(excluded -> new Exclusion(excluded.groupId(), excluded.artifactId(), "*", "*"))
                        .toList());
    }

    @Override
    public VersionRangeResult resolveVersionRange(RepositorySystemSession session, VersionRangeRequest request) {
        Gav gav = gav(request.getArtifact());
        VersionRangeResult result = new VersionRangeResult(request);
        constraint(gav.version()).ifPresent(result::setVersionConstraint);
        return result.setVersions(versionsOf(gav.library(), gav.version()));
    }

    /** Returns the versions that a version or a range allows, lowest first. */
    private List<Version> versionsOf(Library library, String wanted) {
        VersionConstraint constraint = constraint(wanted).orElse(null);
        if (constraint == null) {
            return List.of();
        } else if (constraint.getRange() == null) {
            return List.of(constraint.getVersion());
        }
        // Like Maven, take [1.0] at its word, without asking which versions there are.
        var lowest = constraint.getRange().getLowerBound();
        if (lowest != null && lowest.equals(constraint.getRange().getUpperBound())) {
            return List.of(lowest.getVersion());
        }
        return repository.versions().apply(library).stream()
                .sorted()
                .distinct()
                .flatMap(version -> constraint(version).map(VersionConstraint::getVersion).stream())
                .filter(constraint::containsVersion)
                .sorted()
                .toList();
    }

    private Optional<VersionConstraint> constraint(String text) {
        try {
            return Optional.of(scheme.parseVersionConstraint(text));
        } catch (InvalidVersionSpecificationException e) {
            return Optional.empty();
        }
    }
}
