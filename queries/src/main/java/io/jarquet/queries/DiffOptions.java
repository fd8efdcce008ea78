package io.jarquet.queries;

/** The options of {@code jarquet diff}. An instance never changes: each method returns a new one. */
public final class DiffOptions {
    private final ReportOptions common;
    private final boolean isOnlyBreaking;

    private DiffOptions(ReportOptions common, boolean isOnlyBreaking) {
        this.common = common;
        this.isOnlyBreaking = isOnlyBreaking;
    }

    /** Returns the options for a row for each change, with its users in the whole corpus. */
    public static DiffOptions defaults() {
        return of(ReportOptions.defaults());
    }

    /** Takes the limit, the choice of detail, and the archives that count as users from the options of a report. */
    public static DiffOptions of(ReportOptions common) {
        return new DiffOptions(common, false);
    }

    /** Keeps the changes that break binaries or sources and, in detail, the uses that break. */
    public DiffOptions breaking() {
        return new DiffOptions(common, true);
    }

    ReportOptions common() {
        return common;
    }

    boolean isOnlyBreaking() {
        return isOnlyBreaking;
    }
}
