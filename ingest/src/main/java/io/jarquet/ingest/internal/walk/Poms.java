package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.ArchiveNames;
import io.jarquet.ingest.internal.source.Reasons;
import java.io.IOException;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows POMs by their names, and finds the POM or Ivy descriptor that may describe an archive. */
final class Poms {
    /** Looking for {@code ivys} beside every folder would cost an object store a request for each file. */
    private static final Set<String> IVY_TYPES =
            Set.of("jars", "bundles", "wars", "aars", "zips", "srcs", "sources", "docs", "javadocs");

    private Poms() {}

    /** Returns whether a path is a POM's. macOS leaves a {@code ._} file beside each file on a foreign disk. */
    static boolean isPom(String path) {
        return path.endsWith(".pom") && !ArchiveNames.fileName(path).startsWith("._");
    }

    /** A glob such as {@code *.jar} is meant to choose among archives, so it also lets in the POM of such an archive. */
    static boolean passes(Globs globs, String path) {
        String stem = path.substring(0, path.length() - "pom".length());
        return !globs.excludes(path)
                && Stream.of("pom", "jar", "war", "ear", "aar").anyMatch(kind -> globs.includes(stem + kind));
    }

    static InputFile input(String root, Found file) {
        var stamp = new Stamp();
        file.addTo(stamp);
        return new InputFile(
                root, file.path(), "pom", file.size(), file.modifiedAt(), stamp.value(), new InputFile.PomFile(file));
    }

    static @Nullable Found of(Found archive, Function<String, @Nullable Place> siblings) {
        Found pom = beside(archive, siblings);
        if (pom == null) {
            pom = inGradleCache(archive);
        }
        return pom != null ? pom : inIvyLayout(archive);
    }

    /**
     * Ivy keeps a file in a folder for its type, such as {@code jars} or {@code bundles}. Beside that folder its cache
     * has {@code ivy-REVISION.xml}, and a repository has {@code ivys/ivy.xml}.
     */
    private static @Nullable Found inIvyLayout(Found archive) {
        Place type = archive.file().folder();
        if (!type.name().endsWith("s")) {
            return null;
        }
        Place above = type.folder();
        String stem = ArchiveNames.stem(archive.path());
        if (stem.startsWith(above.name() + "-")) {
            int start = above.name().length() + 1;
            for (int end = stem.length(); end > start; end = stem.lastIndexOf('-', end - 1)) {
                String name = "ivy-" + stem.substring(start, end) + ".xml";
                Place descriptor = above.child(name);
                if (descriptor != null) {
                    return Found.at(descriptor, "../" + name);
                }
            }
        }
        Place ivys = IVY_TYPES.contains(type.name()) ? above.child("ivys") : null;
        Place descriptor = ivys == null ? null : ivys.child("ivy.xml");
        return descriptor == null ? null : Found.at(descriptor, "../ivys/ivy.xml");
    }

    /** Looks for {@code a-1-tests.pom}, then {@code a-1.pom}, and so on: any tail may be a classifier. */
    private static @Nullable Found beside(Found archive, Function<String, @Nullable Place> siblings) {
        String stem = ArchiveNames.stem(archive.path());
        for (int end = stem.length(); end > 0; end = stem.lastIndexOf('-', end - 1)) {
            String name = stem.substring(0, end) + ".pom";
            Place pom = siblings.apply(name);
            if (pom != null) {
                return Found.at(pom, name);
            }
        }
        return null;
    }

    /** Gradle gives each file of a version its own folder: {@code artifact/version/hash/}. */
    private static @Nullable Found inGradleCache(Found archive) {
        Place own = archive.file().folder();
        if (!ArchiveNames.isGradleHash(own.name())) {
            return null;
        }
        Place version = own.folder();
        Place artifact = version.folder();
        if (artifact.folder().name().isEmpty()) {
            return null;
        }
        String name = artifact.name() + "-" + version.name() + ".pom";
        try {
            for (var folder : version.list().entrySet()) {
                Place pom = folder.getValue().child(name);
                if (pom != null) {
                    return Found.at(pom, "../" + folder.getKey() + "/" + name);
                }
            }
            return null;
        } catch (IOException e) {
            return new Found(version, "../", null, Reasons.of(e));
        }
    }
}
