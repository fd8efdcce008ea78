package io.jarquet.extract.internal.classfile;

import io.jarquet.schema.internal.tables.ConstantTables;

/** Writes the {@code constants} of the current class, once its code has been read and their uses counted. */
final class ConstantRows {
    private final ConstantPool pool;
    private final PoolText text;
    private final ConstantTables.Constants table;
    private final boolean isKept;

    // The columns that every row has.
    private final int[] indexes = new int[ConstantPool.MAX_COUNT];
    private final int[] labels = new int[ConstantPool.MAX_COUNT];
    private final int[] sizes = new int[ConstantPool.MAX_COUNT];
    private final int[] useCounts = new int[ConstantPool.MAX_COUNT];

    ConstantRows(Context context) {
        this.pool = context.pool;
        this.text = context.text;
        this.table = context.rows.constant.constants;
        this.isKept = context.output.keeps(table);
    }

    void write() {
        if (!isKept) {
            return;
        }
        int firstRow = table.rowCount();
        int rows = listEntries();
        table.startRows(rows);
        table.constantIndex.setAll(indexes, rows);
        table.tag.setAll(labels, rows);
        table.sizeBytes.setAll(sizes, rows);
        table.useCount.setAll(useCounts, rows);
        for (int i = 0; i < rows; i++) {
            entry(firstRow + i, indexes[i]);
        }
    }

    private int listEntries() {
        int rows = 0;
        for (int index = 1, count = pool.count(); index < count; index++) {
            int tag = pool.tag(index);
            if (tag != Tag.UNUSABLE) {
                indexes[rows] = index;
                labels[rows] = Tag.label(tag);
                useCounts[rows] = pool.useCount(index);
                sizes[rows++] = pool.size(index);
            }
        }
        return rows;
    }

    private void entry(int row, int index) {
        int tag = pool.tag(index);
        if (tag == Tag.UTF8) {
            table.text.setId(row, text.utf8(index));
            if (text.isDamaged(index)) {
                rawBytes(row, pool.offset(index) + 2, pool.first(index));
            }
        } else if (tag >= Tag.FIELDREF && tag <= Tag.NAME_AND_TYPE) {
            member(row, index);
            table.ref1.set(row, pool.first(index));
            table.ref2.set(row, pool.second(index));
        } else if (tag == Tag.CLASS || tag == Tag.STRING || tag >= Tag.MODULE) {
            table.text.setId(row, text.name(index));
            table.ref1.set(row, pool.first(index));
        } else {
            rareEntry(row, index, tag);
        }
    }

    private void rareEntry(int row, int index, int tag) {
        switch (tag) {
            case Tag.INTEGER, Tag.LONG -> table.longValue.put(row, pool.longValue(index));
            case Tag.FLOAT, Tag.DOUBLE -> floatingPoint(row, index, tag);
            case Tag.METHOD_HANDLE -> {
                member(row, pool.handleTarget(index));
                table.referenceKind.set(row, pool.referenceKind(index));
                table.ref1.set(row, pool.handleTarget(index));
            }
            case Tag.METHOD_TYPE -> {
                table.descriptor.setId(row, text.name(index));
                table.ref1.set(row, pool.first(index));
            }
            default -> { // Dynamic and InvokeDynamic
                member(row, pool.second(index));
                table.bootstrapIndex.set(row, pool.first(index));
                table.ref1.set(row, pool.second(index));
            }
        }
    }

    /** Sets what a member reference or a NameAndType says. */
    private void member(int row, int index) {
        int nameAndType = index;
        if (pool.tag(index) != Tag.NAME_AND_TYPE) {
            table.owner.setId(row, text.name(pool.first(index)));
            nameAndType = pool.second(index);
        }
        table.name.setId(row, text.name(nameAndType));
        table.descriptor.setId(row, text.descriptor(nameAndType));
    }

    /** Readers and processors do not keep the sign and payload of a NaN, so an unusual one keeps its bytes. */
    private void floatingPoint(int row, int index, int tag) {
        double value = pool.doubleValue(index);
        table.doubleValue.put(row, Double.doubleToLongBits(value));
        if (Double.isNaN(value)) {
            int at = pool.offset(index);
            boolean isUsual = tag == Tag.FLOAT
                    ? BigEndian.s4(pool.bytes(), at) == Float.floatToIntBits(Float.NaN)
                    : BigEndian.s8(pool.bytes(), at) == Double.doubleToLongBits(Double.NaN);
            if (!isUsual) {
                rawBytes(row, at, Tag.fixedSize(tag) - 1);
            }
        }
    }

    private void rawBytes(int row, int offset, int length) {
        table.rawBytes.put(row, table.rawBytes.pool().intern(pool.bytes(), offset, length));
    }
}
