package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.ArchiveNames;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Tells when a link gives one root a file that another root has too. The root that holds the file itself keeps it. If
 * none does, the first whose walk met a link to it does. Only links are remembered, never the files behind them.
 *
 * <p>A root is given by its key: that of a named file, or that of a named folder with a final slash.
 */
final class SecondNames {
    /** A link, by the root that has it and its path there. */
    private record Link(String root, String path) {}

    private final Roots roots;
    private final Globs globs;

    /** The first link to each real key. That of a folder has a final slash. */
    private final Map<String, Link> links = new HashMap<>();

    SecondNames(Roots roots, Globs globs) {
        this.roots = roots;
        this.globs = globs;
    }

    /** Prepares for another walk, in which the later roots' links must not count against the earlier roots. */
    void clear() {
        links.clear();
    }

    /** Takes note of a folder or an archive that the walk of a root takes in, if it is a link. */
    void remember(String root, String path, Place place) {
        if (roots.areSeveral() && place.isLink()) {
            String real = realText(place);
            links.putIfAbsent(path.endsWith("/") ? InputFile.key(real, "") : real, new Link(root, path));
        }
    }

    /** Returns whether another root holds this file itself. The answer does not depend on how far the walk is. */
    boolean isHeldElsewhere(String root, Place file) {
        return roots.areSeveral() && isHeldElsewhere(root, file, realText(file));
    }

    /** Returns whether another root holds this file itself, or has led to it already. */
    boolean isCountedElsewhere(String root, Place file) {
        if (!roots.areSeveral()) {
            return false;
        }
        String real = realText(file);
        if (isHeldElsewhere(root, file, real)) {
            return true;
        }
        if (root.endsWith("/")) {
            return !real.startsWith(root) && isLinkedElsewhere(root, file, real);
        }
        // Named files come last. Of lib/*.jar, a link gives way to its target, whichever is first.
        boolean targetIsNamed = !real.equals(root) && roots.files.containsKey(real);
        return (targetIsNamed && globs.accepts(ArchiveNames.fileName(real))) || isLinkedElsewhere(root, file, real);
    }

    private boolean isHeldElsewhere(String root, Place file, String real) {
        String folder = roots.folderAbove(real);
        return folder != null && !folder.equals(root) && isTaken(real.substring(folder.length()), file);
    }

    private boolean isLinkedElsewhere(String root, Place file, String real) {
        for (int end = real.length(); end > 0; end = real.lastIndexOf('/', end - 2) + 1) {
            Link link = links.get(real.substring(0, end));
            if (link != null && !link.root().equals(root) && isTaken(link.path() + real.substring(end), file)) {
                return true;
            }
        }
        return false;
    }

    /** A walk passes over a file with a name such as {@code blobs/3f9a}, so there only the link leads to it. */
    private boolean isTaken(String path, Place file) {
        return globs.accepts(path)
                && (ArchiveNames.mayBeClass(file.name())
                        ? ArchiveNames.mayBeClass(path)
                        : ArchiveNames.isArchive(path));
    }

    private static String realText(Place place) {
        try {
            return place.real().text();
        } catch (IOException e) {
            // Whoever reads it meets the same failure, and reports it.
            return place.text();
        }
    }
}
