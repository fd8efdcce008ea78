package io.jarquet.maven.internal.osv;

import io.jarquet.maven.internal.coordinates.Library;
import io.jarquet.maven.internal.coordinates.Versions;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one advisory says of one library. */
public final class Advisory {
    /**
     * How the advisory describes itself.
     *
     * @param severity the database's word for it, such as {@code HIGH}, or else its first score
     */
    public record Heading(
            String id,
            List<String> aliases,
            @Nullable String summary,
            @Nullable String severity) {}

    /** One element of {@code affected}. */
    record Affected(List<String> versions, List<Range> ranges) {
        Verdict judge(String version) {
            if (versions.stream().anyMatch(listed -> Versions.ORDER.compare(listed, version) == 0)) {
                return Verdict.AFFECTED;
            }
            // A range of commits must come with the list of its versions, which then says all.
            return ranges.stream()
                    .filter(range -> versions.isEmpty() || !range.isOfCommits())
                    .map(range -> range.judge(version))
                    .reduce(Verdict::orWorse)
                    .orElse(versions.isEmpty() ? Verdict.UNKNOWN : Verdict.UNAFFECTED);
        }
    }

    private final Heading heading;
    private final Library library;
    private final List<Affected> affected;

    Advisory(Heading heading, Library library, List<Affected> affected) {
        this.heading = heading;
        this.library = library;
        this.affected = affected;
    }

    public Heading heading() {
        return heading;
    }

    public Library library() {
        return library;
    }

    /** Judges a version of the library, or one that is not known. */
    public Verdict judge(@Nullable String version) {
        if (version == null) {
            boolean all =
                    affected.stream().flatMap(entry -> entry.ranges.stream()).anyMatch(Range::holdsEveryVersion);
            return all ? Verdict.AFFECTED : Verdict.UNKNOWN;
        }
        return affected.stream().map(entry -> entry.judge(version)).reduce(Verdict.UNAFFECTED, Verdict::orWorse);
    }

    /** Returns the lowest version above this one that the advisory names as fixed. */
    public Optional<String> fixAfter(String version) {
        return affected.stream()
                .flatMap(entry -> entry.ranges.stream())
                .flatMap(range -> range.fixesAfter(version))
                .filter(fix -> judge(fix) != Verdict.AFFECTED)
                .min(Versions.ORDER);
    }
}
