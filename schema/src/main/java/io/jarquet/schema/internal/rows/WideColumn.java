package io.jarquet.schema.internal.rows;

import java.util.Arrays;

/** A column whose values are buffered as 64 bits each. */
public abstract sealed class WideColumn extends Column permits LongColumn, DoubleColumn, TimestampColumn {
    private long[] values = new long[0];

    WideColumn(Table table, String name, ColumnType type, Presence presence, String description) {
        super(table, name, type, presence, description);
    }

    /** Returns the live array, whose first {@link #valueCount} elements are the values. */
    public final long[] values() {
        return values;
    }

    /** Stores the bits of a value for {@code row}, which must come after every row stored so far. */
    public final void put(int row, long bits) {
        reserve(1, row + 1);
        store(row, bits);
    }

    /** Stores a value for a row that the table has made room for. */
    final void store(int row, long bits) {
        values[count++] = bits;
        markPresent(row);
    }

    @Override
    final void reserve(int more, int endRow) {
        super.reserve(more, endRow);
        if (more > values.length - count) {
            values = Arrays.copyOf(values, Math.max(count + more, grown(values.length)));
        }
    }

    @Override
    final void append(Column source, int firstRow, TextImport texts) {
        WideColumn from = (WideColumn) source;
        for (int row = 0, index = 0; index < from.count; row++) {
            if (from.isPresent(row)) {
                put(firstRow + row, from.values[index++]);
            }
        }
    }

    @Override
    final long usedBytes() {
        return (long) count * Long.BYTES;
    }

    @Override
    final void trim(int limit) {
        if (values.length > limit) {
            values = new long[0];
        }
    }
}
