package io.jarquet.maven.internal.graph;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.model.EffectivePom;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Finds who ends up with a library.
 *
 * <p>Only resolution can tell, since a nearer version or an exclusion may keep it out. But a library of which no
 * version leads to the target cannot bring in one that does, so it has no say in their mediation. Each candidate is
 * therefore resolved in the far smaller graph of the libraries that lead to the target, with the same outcome.
 */
public final class Dependents {
    private Dependents() {}

    /**
     * Reports each release that brings in a target, with the target as mediation left it.
     *
     * @param poms at least the POMs of every library that leads to a target, with the dependencies among them
     */
    public static void find(
            Set<Library> targets,
            Collection<EffectivePom> poms,
            Function<Library, Collection<String>> versions,
            BiConsumer<Gav, Resolved> found) {
        Set<Library> leading = leadingTo(targets, poms);
        Map<Gav, EffectivePom> narrowed = new HashMap<>();
        List<Gav> candidates = new ArrayList<>();
        for (EffectivePom pom : poms) {
            if (leading.contains(pom.gav().library())) {
                EffectivePom narrow = narrowed(pom, leading);
                narrowed.put(pom.gav(), narrow);
                if (!narrow.dependencies().isEmpty() || pom.relocation() != null) {
                    candidates.add(pom.gav());
                }
            }
        }
        Resolution resolution = new Resolution(new Repository(gav -> Optional.ofNullable(narrowed.get(gav)), versions));
        for (Gav candidate : candidates) {
            for (Resolved resolved : resolution.of(candidate)) {
                if (resolved.parent() != null && targets.contains(resolved.library())) {
                    found.accept(candidate, resolved);
                }
            }
        }
    }

    private static Set<Library> leadingTo(Set<Library> targets, Collection<EffectivePom> poms) {
        Map<Library, Set<Library>> users = new HashMap<>();
        BiConsumer<Library, Library> link = (user, used) ->
                users.computeIfAbsent(used, unused -> new HashSet<>()).add(user);
        for (EffectivePom pom : poms) {
            Library library = pom.gav().library();
            pom.dependencies().stream()
                    .filter(EffectivePom.Dependency::isPassedOn)
                    .forEach(dependency -> link.accept(library, dependency.library()));
            if (pom.relocation() != null) {
                // Both names compete in mediation, so each leads wherever the other does.
                link.accept(library, pom.relocation().library());
                link.accept(pom.relocation().library(), library);
            }
        }
        Set<Library> leading = new HashSet<>(targets);
        for (Deque<Library> open = new ArrayDeque<>(targets); !open.isEmpty(); ) {
            users.getOrDefault(open.pop(), Set.of()).stream()
                    .filter(leading::add)
                    .forEach(open::push);
        }
        return leading;
    }

    private static EffectivePom narrowed(EffectivePom pom, Set<Library> leading) {
        return new EffectivePom(
                pom.gav(),
                pom.packaging(),
                pom.parent(),
                pom.relocation(),
                pom.dependencies().stream()
                        .filter(dependency -> dependency.isPassedOn() && leading.contains(dependency.library()))
                        .toList(),
                List.of(),
                pom.problem(),
                pom.conditionalProfiles(),
                List.of());
    }
}
