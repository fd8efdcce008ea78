package io.jarquet.maven.internal.model;

import static java.util.Objects.requireNonNullElse;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import java.util.stream.Stream;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.License;
import org.apache.maven.model.Model;
import org.apache.maven.model.Relocation;
import org.jspecify.annotations.Nullable;

/** Reads the model builder's result into plain values, and says why any is not settled. */
final class EffectiveRows {
    private final Assembly assembly;
    private final Gav gav;
    private final @Nullable String problem;

    private EffectiveRows(Assembly assembly) {
        this.assembly = assembly;
        this.gav = assembly.lineage().get(0);
        this.problem = assembly.problems().isEmpty() ? null : shortened(String.join("; ", assembly.problems()));
    }

    static EffectivePom of(Assembly assembly) {
        return new EffectiveRows(assembly).pom();
    }

    static @Nullable Relocation relocationOf(Model model) {
        return model.getDistributionManagement() == null
                ? null
                : model.getDistributionManagement().getRelocation();
    }

    private EffectivePom pom() {
        Model model = assembly.model();
        return new EffectivePom(
                gav,
                or(model.getPackaging(), "jar"),
                assembly.lineage().size() > 1 ? assembly.lineage().get(1) : null,
                relocation(),
                model.getDependencies().stream().map(this::dependency).toList(),
                model.getLicenses().stream().map(this::license).toList(),
                problem,
                assembly.conditionalProfiles(),
                assembly.sources());
    }

    private @Nullable Gav relocation() {
        Relocation moved = relocationOf(assembly.model());
        return moved == null
                ? null
                : new Gav(
                        or(moved.getGroupId(), gav.groupId()),
                        or(moved.getArtifactId(), gav.artifactId()),
                        or(moved.getVersion(), gav.version()));
    }

    private EffectivePom.License license(License license) {
        Origin origin = Origin.of(license, "");
        return new EffectivePom.License(
                text(license.getName()), text(license.getUrl()), origin == null ? gav : origin.pom());
    }

    private EffectivePom.Dependency dependency(Dependency dependency) {
        String version = text(dependency.getVersion());
        boolean settled = version != null && isSettled(version);
        Origin origin = settled ? Origin.of(dependency, "version") : null;
        String scope = text(dependency.getScope());
        return new EffectivePom.Dependency(
                new Library(or(dependency.getGroupId(), ""), or(dependency.getArtifactId(), "")),
                settled ? version : null,
                or(dependency.getType(), "jar"),
                text(dependency.getClassifier()),
                // Whatever would have given the version may well have given a scope too.
                version == null && Origin.of(dependency, "scope") == null ? null : scope,
                dependency.isOptional(),
                dependency.getExclusions().stream()
                        .map(excluded -> new Library(or(excluded.getGroupId(), ""), or(excluded.getArtifactId(), "")))
                        .toList(),
                origin == null ? null : assembly.lineage().contains(origin.pom()) ? origin.kind() : "bom",
                origin == null ? null : origin.pom(),
                unresolvedReason(dependency));
    }

    private @Nullable String unresolvedReason(Dependency dependency) {
        if (text(dependency.getGroupId()) == null || text(dependency.getArtifactId()) == null) {
            return "it has no group or no artifact";
        }
        String open = Stream.of(
                        dependency.getGroupId(),
                        dependency.getArtifactId(),
                        dependency.getVersion(),
                        dependency.getType(),
                        dependency.getClassifier(),
                        dependency.getScope())
                .filter(field -> field != null && !isSettled(field))
                .findFirst()
                .orElse(null);
        if (open == null && text(dependency.getVersion()) != null) {
            return null;
        }
        if (problem != null) {
            return problem;
        }
        return open == null ? "no POM gives a version" : shortened(open) + " cannot be expanded";
    }

    private static boolean isSettled(String field) {
        return field.length() <= BoundedInterpolator.MAX_LENGTH && !field.contains("${");
    }

    private static @Nullable String text(@Nullable String field) {
        return field == null || field.isBlank() ? null : field.strip();
    }

    private static String or(@Nullable String field, String otherwise) {
        return requireNonNullElse(text(field), otherwise);
    }

    private static String shortened(String text) {
        int most = BoundedInterpolator.MAX_LENGTH / 2;
        return text.length() <= most ? text : text.substring(0, text.offsetByCodePoints(most + 1, -1)) + "...";
    }
}
