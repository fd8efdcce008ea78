package io.jarquet.schema.internal.rows;

/** Carries texts from one pool to another. Each is hashed and copied once, however many rows name it. */
final class TextImport {
    private final TextPool from;
    private final TextPool to;

    /** By a text's old id, its new id plus one, or 0. */
    private final int[] newIds;

    TextImport(TextPool from, TextPool to) {
        this.from = from;
        this.to = to;
        this.newIds = new int[from.size()];
    }

    int newId(int oldId) {
        if (newIds[oldId] == 0) {
            newIds[oldId] = to.intern(from.bytes(), from.offset(oldId), from.length(oldId)) + 1;
        }
        return newIds[oldId] - 1;
    }
}
