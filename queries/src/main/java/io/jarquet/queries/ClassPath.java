package io.jarquet.queries;

import io.jarquet.queries.internal.linkage.Source;
import io.jarquet.queries.internal.mirror.Coordinates;
import java.util.List;

/** A class path of archives in a dataset, for {@link Corpus#check} and {@link Corpus#reach}. */
public final class ClassPath {
    private final Source source;

    private ClassPath(Source source) {
        this.source = source;
    }

    /** Returns {@code GROUP:ARTIFACT[:VERSION]} with the dependencies that Maven gives it at run time. */
    public static ClassPath ofArtifact(String coordinates) {
        return new ClassPath(new Source.Artifact(Coordinates.parse(coordinates)));
    }

    /**
     * Returns the archives whose {@code path} matches these globs, in this order, each with the libraries that are nested
     * in it. The first glob names the application's own code.
     */
    public static ClassPath of(String... globs) {
        return new ClassPath(new Source.Globs(List.of(globs)));
    }

    Source source() {
        return source;
    }
}
