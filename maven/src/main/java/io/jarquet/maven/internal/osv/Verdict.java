package io.jarquet.maven.internal.osv;

/** Whether an advisory applies to a version, from the best news to the worst. */
public enum Verdict {
    UNAFFECTED,
    UNKNOWN,
    AFFECTED;

    Verdict orWorse(Verdict other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
