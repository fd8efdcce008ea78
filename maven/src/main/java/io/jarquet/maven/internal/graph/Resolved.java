package io.jarquet.maven.internal.graph;

import io.jarquet.maven.internal.coordinates.Library;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One artifact that mediation has kept.
 *
 * @param version null if no POM settles it
 * @param extension the file's, such as {@code jar}
 * @param parent what brings it in; null for the artifact that was asked for
 * @param problem why the version, or what lies below, is not known for sure
 */
public record Resolved(
        Library library,
        @Nullable String version,
        String extension,
        @Nullable String classifier,
        String scope,
        @Nullable Resolved parent,
        @Nullable String problem) {

    /** Returns 1 for a direct dependency of the artifact that was asked for, and so on. */
    public int depth() {
        return chain().size() - 1;
    }

    /** Returns the way from the artifact that was asked for to this one, with both. */
    public List<Resolved> chain() {
        List<Resolved> chain = new ArrayList<>();
        for (Resolved link = this; link != null; link = link.parent) {
            chain.add(link);
        }
        Collections.reverse(chain);
        return chain;
    }

    /** Returns the artifacts between the one that was asked for and this one, or null if there are none. */
    public @Nullable String via() {
        List<Resolved> chain = chain();
        return chain.size() < 3
                ? null
                : String.join(
                        " > ",
                        chain.subList(1, chain.size() - 1).stream()
                                .map(Resolved::toString)
                                .toList());
    }

    @Override
    public String toString() {
        return library + ":" + (version == null ? "?" : version);
    }
}
