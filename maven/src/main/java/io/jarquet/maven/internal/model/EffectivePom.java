package io.jarquet.maven.internal.model;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a POM once its parents, imports, properties and default profiles are applied.
 *
 * @param relocation where the artifact has moved
 * @param dependencies in Maven's order, which breaks ties in mediation
 * @param problem why this may not be all that Maven would see, such as a missing parent; null if it is whole
 * @param conditionalProfiles those that add dependencies on some JDKs or systems only, and were left out
 * @param sources the parents and BOMs that were sought, found or not; a version may be a range
 */
public record EffectivePom(
        Gav gav,
        String packaging,
        @Nullable Gav parent,
        @Nullable Gav relocation,
        List<Dependency> dependencies,
        List<License> licenses,
        @Nullable String problem,
        List<String> conditionalProfiles,
        List<Gav> sources) {

    /**
     * One dependency. What could not be expanded stays as written, but for the version, which is then null.
     *
     * @param version a version or a range
     * @param scope null if a POM that is missing may have managed it
     * @param exclusions either part may be {@code *}
     * @param versionFrom {@code declared}, {@code property}, {@code managed} or {@code bom}
     * @param versionPom the POM that has the {@code version} element
     * @param unresolvedReason why the coordinates or the version are not known; null if they are
     */
    public record Dependency(
            Library library,
            @Nullable String version,
            String type,
            @Nullable String classifier,
            @Nullable String scope,
            boolean isOptional,
            List<Library> exclusions,
            @Nullable String versionFrom,
            @Nullable Gav versionPom,
            @Nullable String unresolvedReason) {
        /** Returns whether a project that depends on the release gets this too. */
        public boolean isPassedOn() {
            return !isOptional && !"test".equals(scope) && !"provided".equals(scope);
        }
    }

    /** One licence, and the POM that states it. */
    public record License(@Nullable String name, @Nullable String url, Gav statedBy) {}

    /** Returns a POM of which nothing is known. */
    public static EffectivePom unreadable(Gav gav, String problem) {
        return new EffectivePom(gav, "jar", null, null, List.of(), List.of(), problem, List.of(), List.of());
    }
}
