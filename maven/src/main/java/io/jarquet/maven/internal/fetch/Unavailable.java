package io.jarquet.maven.internal.fetch;

/** A file cannot be had. The message is the reason. */
final class Unavailable extends Exception {
    private static final long serialVersionUID = 1L;

    private final boolean absent;

    Unavailable(String reason, boolean absent) {
        super(reason, null, false, false);
        this.absent = absent;
    }

    /** Returns whether every repository has said that it has no such file, as opposed to failing. */
    boolean isAbsent() {
        return absent;
    }
}
