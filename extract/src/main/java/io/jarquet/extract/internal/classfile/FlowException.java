package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.FlowTables.GapReason;

/** Gives up following a method's values. It becomes a row of {@code flow_gaps}, so it has no stack trace. */
final class FlowException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final GapReason reason;

    private FlowException(GapReason reason, String cause) {
        super(cause, null, false, false);
        this.reason = reason;
    }

    static FlowException unverifiable(String cause) {
        return new FlowException(GapReason.UNVERIFIABLE, cause);
    }

    static FlowException pastLimit(String cause) {
        return new FlowException(GapReason.LIMIT_EXCEEDED, cause);
    }
}
