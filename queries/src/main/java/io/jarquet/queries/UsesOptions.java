package io.jarquet.queries;

import io.jarquet.queries.internal.uses.Uses;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options of {@code jarquet uses}. An instance never changes: each method returns a new one. */
public final class UsesOptions {
    private final ReportOptions common;
    private final boolean withOverrides;
    private final boolean embedded;
    private final @Nullable Integer argument;

    private UsesOptions(ReportOptions common, boolean withOverrides, boolean embedded, @Nullable Integer argument) {
        this.common = common;
        this.withOverrides = withOverrides;
        this.embedded = embedded;
        this.argument = argument;
    }

    /** Returns the options for a summary of the whole corpus. */
    public static UsesOptions defaults() {
        return of(ReportOptions.defaults());
    }

    /** Takes the selection, the limit and the choice of detail from the options of a report. */
    public static UsesOptions of(ReportOptions common) {
        return new UsesOptions(common, false, false, null);
    }

    /** Also counts the calls that reach an override or an implementation of a method. */
    public UsesOptions withOverrides() {
        return new UsesOptions(common, true, embedded, argument);
    }

    /** Also finds relocated copies of the target, and marks the sites in embedded copies. */
    public UsesOptions embedded() {
        return new UsesOptions(common, withOverrides, true, argument);
    }

    /** Ranks the values that a member is given as this argument. They count from 0, and -1 is the receiver. */
    public UsesOptions byArgument(int index) {
        return new UsesOptions(common, withOverrides, embedded, index);
    }

    ReportOptions common() {
        return common;
    }

    Uses uses(List<String> targets) {
        return new Uses(targets, withOverrides, embedded, argument);
    }
}
