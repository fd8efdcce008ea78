package io.jarquet.maven.internal.coordinates;

import io.jarquet.maven.MavenException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.apache.maven.artifact.versioning.ComparableVersion;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.artifact.versioning.InvalidVersionSpecificationException;
import org.apache.maven.artifact.versioning.VersionRange;

/** The versions that a user means: one, exactly as it is spelled, or a Maven range such as {@code [2.0,2.14)}. */
public final class Versions {
    /** Maven's order, in which {@code 1} and {@code 1.0} are equal. */
    public static final Comparator<String> ORDER = Comparator.comparing(ComparableVersion::new);

    public static final Versions ALL = new Versions(version -> true);

    private final Predicate<String> test;

    private Versions(Predicate<String> test) {
        this.test = test;
    }

    public static boolean isRange(String text) {
        return text.startsWith("[") || text.startsWith("(");
    }

    /** Throws a {@link MavenException} if the text starts as a range but is none */
    public static Versions parse(String text) {
        if (!isRange(text)) {
            return new Versions(text::equals);
        }
        try {
            VersionRange range = VersionRange.createFromVersionSpec(text);
            return new Versions(version -> range.containsVersion(new DefaultArtifactVersion(version)));
        } catch (InvalidVersionSpecificationException e) {
            throw new MavenException(text + " is not a version range such as [2.0,2.14): " + e.getMessage(), e);
        }
    }

    public boolean contains(String version) {
        return test.test(version);
    }

    /** Returns the candidates that are meant, lowest first. */
    public List<String> among(Collection<String> candidates) {
        return candidates.stream()
                .filter(test)
                .distinct()
                .sorted(ORDER.thenComparing(Comparator.naturalOrder()))
                .toList();
    }
}
