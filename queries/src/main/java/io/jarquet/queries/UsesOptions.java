package io.jarquet.queries;

import io.jarquet.queries.internal.uses.Uses;

/** The options of {@code jarquet uses}. An instance never changes: each method returns a new one. */
public final class UsesOptions {
    private final ReportOptions common;
    private final boolean withOverrides;
    private final boolean embedded;

    private UsesOptions(ReportOptions common, boolean withOverrides, boolean embedded) {
        this.common = common;
        this.withOverrides = withOverrides;
        this.embedded = embedded;
    }

    /** Returns the options for a summary of the whole corpus. */
    public static UsesOptions defaults() {
        return of(ReportOptions.defaults());
    }

    /** Takes the selection, the limit and the choice of detail from the options of a report. */
    public static UsesOptions of(ReportOptions common) {
        return new UsesOptions(common, false, false);
    }

    /** Also counts the calls that reach an override or an implementation of a method. */
    public UsesOptions withOverrides() {
        return new UsesOptions(common, true, embedded);
    }

    /** Also finds relocated copies of the target, and marks the sites in embedded copies. */
    public UsesOptions embedded() {
        return new UsesOptions(common, withOverrides, true);
    }

    ReportOptions common() {
        return common;
    }

    Uses uses(String target) {
        return new Uses(target, withOverrides, embedded);
    }
}
