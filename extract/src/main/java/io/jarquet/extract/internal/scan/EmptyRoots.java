package io.jarquet.extract.internal.scan;

import io.jarquet.ingest.internal.walk.InputFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Finds the roots that had files and have none now, which is how a mirror looks when it is not mounted. */
final class EmptyRoots {
    /** The roots, with a final slash, in which the walk has met nothing readable so far. */
    private final Set<String> empty = new HashSet<>();

    private final SortedSet<String> emptied = new TreeSet<>();

    /** Takes a root of this scan or of an earlier one, before the walk. */
    void watch(String root) {
        empty.add(InputFile.key(root, ""));
    }

    void met(String key) {
        if (!empty.isEmpty()) {
            emptyAbove(key).forEach(empty::remove);
        }
    }

    /** Returns whether a key lies in a root that is empty so far. */
    boolean holds(String key) {
        return !emptyAbove(key).isEmpty();
    }

    /** Takes a stored file that the finished walk did not meet. */
    void missed(String key) {
        emptyAbove(key).stream().findFirst().ifPresent(root -> emptied.add(root.replaceFirst("(?<=[^/])/$", "")));
    }

    List<String> emptied() {
        return List.copyOf(emptied);
    }

    /** Returns the empty roots that hold a key or are it, innermost first. */
    private List<String> emptyAbove(String key) {
        String path = InputFile.key(key, "");
        List<String> roots = new ArrayList<>();
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            roots.add(0, path.substring(0, slash + 1));
        }
        roots.retainAll(empty);
        return roots;
    }
}
