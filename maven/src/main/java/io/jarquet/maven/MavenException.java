package io.jarquet.maven;

/** Coordinates, a list, settings or advisories cannot be used. The message says what is wrong, and where. */
public class MavenException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public MavenException(String message) {
        super(message);
    }

    public MavenException(String message, Throwable cause) {
        super(message, cause);
    }
}
