package io.jarquet.maven.internal.graph;

import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.model.EffectivePom;
import io.jarquet.maven.internal.model.EffectivePoms;
import io.jarquet.maven.internal.model.PomSource;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;

/**
 * What resolution may look at.
 *
 * @param poms gives an effective POM, or nothing if it is missing
 * @param versions gives the versions from which a range may choose
 */
public record Repository(Function<Gav, Optional<EffectivePom>> poms, Function<Library, Collection<String>> versions) {
    /** Returns a repository that makes each effective POM when it is asked for. */
    public static Repository of(PomSource source) {
        return new Repository(new EffectivePoms(source)::find, source::versions);
    }
}
