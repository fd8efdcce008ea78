package io.jarquet.extract.internal.metadata;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.schema.internal.tables.ArchiveTables.CoordinatesFrom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whose archive it is, and how that is known. */
public record Coordinates(Artifact artifact, @Nullable String classifier, CoordinatesFrom from) {
    /** A POM outside an archive, with its path from the archive's folder. */
    public record Sidecar(String path, Pom pom) {
        /** Returns whether this is the POM of these coordinates, even if it could not give all of them. */
        public boolean describes(Coordinates coordinates) {
            Artifact artifact = coordinates.artifact();
            String stem = Location.stemOf(path);
            return coordinates.from() == CoordinatesFrom.POM
                    || (artifact.artifactId().equals(pom.artifactId()) && artifact.lengthIn(stem) == stem.length());
        }
    }

    /** Returns the coordinates from the first source that has them, or null. */
    public static @Nullable Coordinates of(Location location, @Nullable Sidecar sidecar, List<Artifact> embedded) {
        Coordinates found = sidecar == null || sidecar.path().contains("/") ? null : fromPom(location.stem(), sidecar);
        if (found != null && isAnotherVersion(found, fromEmbedded(location.stem(), embedded))) {
            found = null;
        }
        if (found == null) {
            found = fromGradleCache(location);
        }
        if (found == null) {
            found = fromMavenLayout(location, sidecar, embedded);
        }
        return found != null ? found : fromEmbedded(location.stem(), embedded);
    }

    /**
     * Returns what a POM file describes: what an archive of the same name would be, or else what it says itself.
     *
     * @param pom null if it could not be read
     */
    public static @Nullable Artifact ofPomFile(Location location, String path, @Nullable Pom pom) {
        Coordinates found = of(location, pom == null ? null : new Sidecar(ArchiveNames.fileName(path), pom), List.of());
        if (found != null) {
            return found.classifier() == null ? found.artifact() : null;
        }
        Artifact stated = pom == null ? null : pom.artifact();
        return stated == null ? null : stated.withBaseVersion();
    }

    /** Beside {@code a-1.0.pom}, only its own descriptor tells that {@code a-1.0-RC1.jar} has no classifier. */
    private static boolean isAnotherVersion(Coordinates byPom, @Nullable Coordinates inside) {
        return byPom.classifier() != null
                && inside != null
                && inside.artifact().version().startsWith(byPom.artifact().version() + "-");
    }

    /** The POM's own name counts too, or {@code a-1-beta.pom} that says 1 would make a classifier of {@code beta}. */
    private static @Nullable Coordinates fromPom(String stem, Sidecar sidecar) {
        Artifact artifact = sidecar.pom().artifact();
        if (artifact == null) {
            return null;
        }
        // A version may itself look escaped.
        var spelled = new Artifact("", artifact.artifactId(), Location.unescape(artifact.version()));
        boolean agrees =
                spelled.lengthIn(stem) == Location.stemOf(sidecar.path()).length()
                        || stem.equals(artifact.artifactId());
        return agrees
                ? new Coordinates(artifact.withBaseVersion(), spelled.classifierIn(stem), CoordinatesFrom.POM)
                : null;
    }

    /** Ivy's cache names a file {@code module-revision-classifier}, and its repositories {@code module-classifier}. */
    public static @Nullable Coordinates ofIvyModule(Location location, Artifact module) {
        String stem = location.stem();
        if (module.lengthIn(stem) >= 0 || stem.equals(module.artifactId())) {
            return named(module, stem, CoordinatesFrom.LAYOUT);
        }
        String start = module.artifactId() + "-";
        return location.above(2).equals(module.version()) && stem.startsWith(start) && !stem.equals(start)
                ? new Coordinates(module.withBaseVersion(), stem.substring(start.length()), CoordinatesFrom.LAYOUT)
                : null;
    }

    /** {@code files-2.1/group/artifact/version/hash/}, where a module's metadata may give the file any name. */
    private static @Nullable Coordinates fromGradleCache(Location location) {
        if (location.above(4).isEmpty() || !ArchiveNames.isGradleHash(location.above(1))) {
            return null;
        }
        var artifact = new Artifact(location.above(4), location.above(3), location.above(2));
        boolean agrees = location.above(5).startsWith("files-2.") || artifact.lengthIn(location.stem()) >= 0;
        return agrees ? inLayout(artifact, location) : null;
    }

    /** {@code group/as/folders/artifact/version/}. */
    private static @Nullable Coordinates fromMavenLayout(
            Location location, @Nullable Sidecar sidecar, List<Artifact> embedded) {
        String artifactId = location.above(2);
        String version = location.above(1);
        if (artifactId.isEmpty() || new Artifact("", artifactId, version).lengthIn(location.stem()) < 0) {
            return null;
        }
        List<String> claimed = new ArrayList<>();
        String pomGroup = sidecar == null ? null : sidecar.pom().groupId();
        if (pomGroup != null) {
            claimed.add(pomGroup);
        }
        embedded.stream()
                .filter(inside -> inside.artifactId().equals(artifactId))
                .forEach(inside -> claimed.add(inside.groupId()));
        List<String> folders = location.folders().subList(0, location.folders().size() - 2);
        String groupId = new GroupFolders(folders, location.rootDepth()).group(artifactId, claimed);
        return groupId == null ? null : inLayout(new Artifact(groupId, artifactId, version), location);
    }

    /** An escape that is left stands for a byte beyond ASCII, in an encoding that the path does not tell. */
    private static @Nullable Coordinates inLayout(Artifact artifact, Location location) {
        boolean escaped = (artifact.groupId() + artifact.artifactId() + artifact.version()).contains("%");
        return escaped ? null : named(artifact, location.stem(), CoordinatesFrom.LAYOUT);
    }

    /** Takes the descriptor that accounts for most of the name. Two that do so equally settle nothing. */
    private static @Nullable Coordinates fromEmbedded(String stem, List<Artifact> embedded) {
        Coordinates best = null;
        int longest = 0;
        for (Artifact artifact : embedded) {
            // Some packagers put the group in front, and some drop the version.
            String group = artifact.groupId();
            boolean grouped =
                    stem.startsWith(group + ".") || stem.startsWith(group + "-") || stem.startsWith(group + "_");
            String name = grouped && match(artifact, stem) < 0 ? stem.substring(group.length() + 1) : stem;
            int length = match(artifact, name) < 0 ? -1 : match(artifact, name) + stem.length() - name.length();
            if (length > longest) {
                best = named(artifact, name, CoordinatesFrom.EMBEDDED);
                longest = length;
            } else if (length == longest && best != null && !best.artifact().equals(artifact.withBaseVersion())) {
                best = null;
            }
        }
        return best;
    }

    private static int match(Artifact artifact, String stem) {
        return artifact.isLooselyNamed(stem) ? stem.length() : artifact.lengthIn(stem);
    }

    private static Coordinates named(Artifact artifact, String stem, CoordinatesFrom from) {
        return new Coordinates(artifact.withBaseVersion(), artifact.classifierIn(stem), from);
    }
}
