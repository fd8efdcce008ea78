package io.jarquet.maven.internal.model;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import java.util.Collection;
import java.util.Optional;

/** Where POMs come from: a dataset, or a repository. */
public interface PomSource {
    /** The size of the largest POM that is read. */
    int MAX_BYTES = 16 << 20;

    /** Returns the POM's bytes, or nothing if it is missing. */
    Optional<byte[]> read(Gav gav);

    /** Returns the versions from which a range may choose, in any order. */
    Collection<String> versions(Library library);
}
