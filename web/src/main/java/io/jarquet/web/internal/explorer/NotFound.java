package io.jarquet.web.internal.explorer;

/** An address that names nothing in this dataset. */
final class NotFound extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String sought;

    NotFound(String kind, String sought) {
        super("The dataset has no " + kind + " named " + sought + ".");
        this.sought = sought;
    }

    String sought() {
        return sought;
    }
}
