package io.jarquet.maven.internal.model;

import static java.util.Objects.requireNonNullElse;

import io.jarquet.maven.MavenException;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Versions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;

/**
 * Makes effective POMs from a source of bytes, and from nothing else. Whatever is missing or wrong becomes a reason on
 * the result, beside all that could still be worked out. Threads may share one, if they may share the source.
 */
public final class EffectivePoms {
    private static final int MAX_GENERATIONS = 64;
    private static final int MAX_NESTED_IMPORTS = 64;
    private static final int MAX_PROBLEMS = 3;
    private static final int RECENT_PARENTS = 512;
    private static final int RECENT_IMPORTS = 256;

    private final PomSource source;
    private final Assembler assembler = new Assembler();
    private final Map<Gav, RawPom> parents = recent(RECENT_PARENTS);
    private final Map<Gav, Assembly> imports = recent(RECENT_IMPORTS);

    public EffectivePoms(PomSource source) {
        this.source = source;
    }

    /** Returns the effective POM, or nothing if the source lacks it. */
    public Optional<EffectivePom> find(Gav gav) {
        return source.read(gav).map(bytes -> of(gav, bytes));
    }

    /** Returns the effective form of a POM that the caller has at hand. */
    public EffectivePom of(Gav gav, byte[] bytes) {
        RawPom raw = RawPom.read(gav, bytes);
        return raw.fault() != null
                ? EffectivePom.unreadable(gav, "the POM " + raw.fault())
                : EffectiveRows.of(new Build().assemble(gav, raw));
    }

    private RawPom read(Gav gav) {
        return source.read(gav).map(bytes -> RawPom.read(gav, bytes)).orElseGet(() -> RawPom.faulty(gav, "is missing"));
    }

    private static Gav named(Parent parent) {
        return new Gav(
                requireNonNullElse(parent.getGroupId(), ""),
                requireNonNullElse(parent.getArtifactId(), ""),
                requireNonNullElse(parent.getVersion(), ""));
    }

    private static <V> Map<Gav, V> recent(int capacity) {
        return Collections.synchronizedMap(new LinkedHashMap<>(capacity, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Gav, V> eldest) {
                return size() > capacity;
            }
        });
    }

    /** The work for one POM and all that it imports. */
    private final class Build {
        private final Set<Gav> underWay = new HashSet<>();

        /** What a cycle cut short depends on where the cycle was entered, so no other build may reuse it. */
        private final Map<Gav, Assembly> cutShort = new HashMap<>();

        private int cuts;

        Assembly assemble(Gav gav, RawPom raw) {
            List<Gav> lineage = new ArrayList<>(List.of(gav));
            Set<String> problems = new LinkedHashSet<>();
            Set<String> profiles = new LinkedHashSet<>(raw.conditionalProfiles());
            Set<Gav> sources = new LinkedHashSet<>();
            underWay.add(gav);
            Model model = assembler.assemble(
                    raw.model(),
                    parent -> {
                        sources.add(named(parent));
                        RawPom found = parent(parent, lineage, problems);
                        profiles.addAll(found.conditionalProfiles());
                        return found.model();
                    },
                    bom -> {
                        Assembly found = imported(bom);
                        problems.addAll(found.problems());
                        sources.add(bom);
                        sources.addAll(found.sources());
                        return found.model();
                    },
                    problems::add);
            underWay.remove(gav);
            return new Assembly(
                    model,
                    lineage,
                    problems.stream().limit(MAX_PROBLEMS).toList(),
                    List.copyOf(profiles),
                    List.copyOf(sources));
        }

        private RawPom parent(Parent parent, List<Gav> lineage, Set<String> problems) {
            Gav gav = settled(named(parent));
            parent.setVersion(gav.version());
            RawPom raw;
            if (lineage.contains(gav)) {
                // The builder gives up on a name that it has seen, so the stand-in gets another.
                parent.setArtifactId(gav.artifactId() + " again");
                raw = RawPom.faulty(gav, "is part of a cycle");
            } else if (lineage.size() > MAX_GENERATIONS) {
                raw = RawPom.faulty(gav, "is more than " + MAX_GENERATIONS + " generations away");
            } else if ((raw = parents.get(gav)) == null) {
                raw = read(gav);
                parents.put(gav, raw);
            }
            lineage.add(gav);
            if (raw.fault() != null) {
                problems.add("parent " + gav + " " + raw.fault());
            }
            return raw;
        }

        private Assembly imported(Gav gav) {
            if (underWay.contains(gav) || underWay.size() > MAX_NESTED_IMPORTS) {
                cuts++;
                return faulty(gav, underWay.contains(gav) ? "is part of a cycle" : "is imported too deeply");
            }
            Assembly known = imports.get(gav);
            if (known != null) {
                return known;
            }
            if ((known = cutShort.get(gav)) != null) {
                cuts++;
                return known;
            }
            int cutsBefore = cuts;
            RawPom raw = read(gav);
            Assembly made = raw.fault() != null ? faulty(gav, raw.fault()) : assemble(gav, raw);
            (cuts == cutsBefore ? imports : cutShort).put(gav, made);
            return made;
        }

        private Assembly faulty(Gav bom, String fault) {
            return new Assembly(new Model(), List.of(bom), List.of("BOM " + bom + " " + fault), List.of(), List.of());
        }

        /** A parent's version may be a range, of which Maven takes the highest. */
        private Gav settled(Gav parent) {
            if (!Versions.isRange(parent.version()) || parent.version().length() > BoundedInterpolator.MAX_LENGTH) {
                return parent;
            }
            try {
                List<String> versions = Versions.parse(parent.version()).among(source.versions(parent.library()));
                return versions.isEmpty() ? parent : parent.library().at(versions.get(versions.size() - 1));
            } catch (MavenException malformedRange) {
                return parent;
            }
        }
    }
}
