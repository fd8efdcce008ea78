package io.jarquet.queries;

import io.jarquet.queries.internal.linkage.Check;
import io.jarquet.queries.internal.mirror.Coordinates;
import java.util.List;
import java.util.stream.Stream;

/** The options of {@code jarquet check}. An instance never changes: each method returns a new one. */
public final class CheckOptions {
    private final ReportOptions common;
    private final List<Coordinates> replacements;
    private final boolean reachable;

    private CheckOptions(ReportOptions common, List<Coordinates> replacements, boolean reachable) {
        this.common = common;
        this.replacements = replacements;
        this.reachable = reachable;
    }

    /** Returns the options for every problem, grouped by cause. */
    public static CheckOptions defaults() {
        return of(ReportOptions.defaults());
    }

    /** Takes the limit, the baseline and the choice of detail from the options of a report, which must select no archives. */
    public static CheckOptions of(ReportOptions common) {
        return new CheckOptions(common, List.of(), false);
    }

    /** Keeps only what would newly break with this {@code GROUP:ARTIFACT:VERSION} in place of its present version. */
    public CheckOptions replace(String coordinates) {
        return new CheckOptions(
                common,
                Stream.concat(replacements.stream(), Stream.of(Coordinates.parse(coordinates)))
                        .toList(),
                reachable);
    }

    /** Keeps only what the application's own code can reach. */
    public CheckOptions reachable() {
        return new CheckOptions(common, replacements, true);
    }

    ReportOptions common() {
        return common;
    }

    Check check(ClassPath classPath) {
        return new Check(classPath.source(), replacements, reachable, common.isDetail());
    }
}
