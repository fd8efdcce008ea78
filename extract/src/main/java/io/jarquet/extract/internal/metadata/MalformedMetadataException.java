package io.jarquet.extract.internal.metadata;

import io.jarquet.schema.internal.tables.ErrorKind;

/** A manifest, POM or properties file is not what it should be, or is past a limit. */
public final class MalformedMetadataException extends Exception {
    private static final long serialVersionUID = 1L;

    private final ErrorKind kind;

    MalformedMetadataException(String message) {
        this(ErrorKind.MALFORMED_METADATA, message);
    }

    private MalformedMetadataException(ErrorKind kind, String message) {
        super(message);
        this.kind = kind;
    }

    static MalformedMetadataException pastLimit(String message) {
        return new MalformedMetadataException(ErrorKind.LIMIT_EXCEEDED, message);
    }

    public ErrorKind kind() {
        return kind;
    }
}
