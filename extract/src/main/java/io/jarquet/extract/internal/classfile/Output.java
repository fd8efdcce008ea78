package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.rows.Mark;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Decides what becomes of finished rows. Decoders write to a skipped table like any other, so that they find the same
 * faults, and its rows are dropped here; only those of the largest tables ask first.
 */
final class Output {
    /** A skipped table with fewer rows is not worth emptying before the class ends. */
    private static final int FEW_ROWS = 1 << 12;

    /** A byte of code can be a row of {@code instructions} and one of {@code operands}. A smaller class's rows stay. */
    static final int LARGE_CLASS_BYTES = 1 << 19;

    private static final int LARGE_CLASS_ROWS = 1 << 18;

    /** Each row group repeats the texts that its rows name, so a class leaves in no more pieces than this per table. */
    private static final int MAX_PIECES = 256;

    private final Tables rows;
    private final List<Table> skipped = new ArrayList<>();
    private final Mark noSkippedRows;
    private int classBytes;
    private int leastRows;

    Output(Tables rows, Set<String> skippedTables) {
        this.rows = rows;
        for (String name : skippedTables) {
            skipped.add(rows.named(name));
        }
        this.noSkippedRows = new Mark(skipped);
    }

    void beginClass(int classBytes) {
        this.classBytes = classBytes;
        leastRows = skipped.isEmpty() && classBytes < LARGE_CLASS_BYTES ? Integer.MAX_VALUE : FEW_ROWS;
    }

    boolean keeps(Table table) {
        return !skipped.contains(table);
    }

    /** Lets the rows of a table leave memory. They must be complete, and past being rolled back. */
    void checkpoint(Table table) {
        if (table.rowCount() >= leastRows) {
            release(table);
        }
    }

    private void release(Table table) {
        if (!keeps(table)) {
            table.clear();
        } else if (classBytes >= LARGE_CLASS_BYTES) {
            rows.checkpoint(table, Math.max(LARGE_CLASS_ROWS, classBytes / MAX_PIECES));
        }
    }

    void endClass() {
        noSkippedRows.rollBack();
    }
}
