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
    /** A table with no more rows than this is not worth a checkpoint. */
    private static final int FEW_ROWS = 1 << 12;

    /** A huge class can fill several tables at once, so each of them may hold fewer rows than usual. */
    private static final int HUGE_CLASS_ROWS = 1 << 18;

    /** Each row group repeats the texts that its rows name, so a class leaves in no more pieces than this per table. */
    private static final int MAX_PIECES = 256;

    private final Tables rows;
    private final List<Table> skipped = new ArrayList<>();
    private final Mark noSkippedRows;
    private int classBytes;

    Output(Tables rows, Set<String> skippedTables) {
        this.rows = rows;
        for (String name : skippedTables) {
            skipped.add(rows.named(name));
        }
        this.noSkippedRows = new Mark(skipped);
    }

    void beginClass(int classBytes) {
        this.classBytes = classBytes;
    }

    boolean keeps(Table table) {
        return !skipped.contains(table);
    }

    /** Lets the rows of a table leave memory. They must be complete, and past being rolled back. */
    void checkpoint(Table table) {
        if (table.rowCount() > FEW_ROWS) {
            if (!keeps(table)) {
                table.clear();
            } else if (classBytes >= ClassParser.HUGE_CLASS_BYTES) {
                rows.checkpoint(table, Math.max(HUGE_CLASS_ROWS, classBytes / MAX_PIECES));
            } else {
                rows.checkpoint(table);
            }
        }
    }

    void endClass() {
        noSkippedRows.rollBack();
    }
}
