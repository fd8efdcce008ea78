package io.jarquet.ingest.internal.walk;

import io.jarquet.ingest.internal.source.Reasons;
import java.io.IOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** One depth-first pass over a folder, in order of names. It holds only the listings of the folders that it is in. */
final class Tree {
    /** Told what the pass finds. */
    interface Visitor {
        /** Takes anything that is not a folder, with the listing that it is in. */
        void file(Found file, Map<String, Place> siblings);

        /** Takes a folder, with its final slash, that could not be listed. The root is the empty path. */
        default void unlistable(String folder, String reason) {}

        /** Learns of a folder below the root, with its final slash, before its content. */
        default void entering(Place folder, String path) {}

        /** Learns that a folder was left out by a glob. */
        default void excluded() {}
    }

    private final Globs globs;
    private final Visitor visitor;
    private final Set<Object> closed;

    /** Prepares a pass that never enters {@code roots}, given by {@link #identity}: each has a pass of its own. */
    Tree(Globs globs, Set<Object> roots, Visitor visitor) {
        this.globs = globs;
        this.visitor = visitor;
        this.closed = new HashSet<>(roots);
    }

    /** Returns what is equal for one folder, whichever links led to it. */
    static Object identity(Place folder, Place.Status status) throws IOException {
        Object key = status.fileKey();
        return key != null ? key : folder.real().text();
    }

    void walk(Place root) {
        try {
            visit(root, "");
        } catch (IOException e) {
            visitor.unlistable("", Reasons.of(e));
        }
    }

    private void visit(Place folder, String prefix) throws IOException {
        Map<String, Place> children = folder.list();
        for (var child : children.entrySet()) {
            Found found = Found.at(child.getValue(), prefix + child.getKey());
            Place.Status status = found.status();
            if (status != null && status.isFolder()) {
                enter(found.file(), status, found.path() + "/");
            } else {
                visitor.file(found, children);
            }
        }
    }

    private void enter(Place folder, Place.Status status, String prefix) {
        if (globs.excludes(prefix)) {
            visitor.excluded();
            return;
        }
        try {
            Object identity = identity(folder, status);
            if (closed.add(identity)) {
                try {
                    visitor.entering(folder, prefix);
                    visit(folder, prefix);
                } finally {
                    closed.remove(identity);
                }
            }
        } catch (IOException e) {
            visitor.unlistable(prefix, Reasons.of(e));
        }
    }
}
