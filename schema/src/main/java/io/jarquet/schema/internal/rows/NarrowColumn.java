package io.jarquet.schema.internal.rows;

import java.util.Arrays;

/** A column whose values are buffered as 32 bits each: the value itself, or a number that stands for it. */
public abstract sealed class NarrowColumn extends Column permits IntColumn, BooleanColumn, LabelColumn, PooledColumn {
    private int[] values = new int[0];

    NarrowColumn(Table table, String name, ColumnType type, Presence presence, String description) {
        super(table, name, type, presence, description);
    }

    /** Returns the live array, whose first {@link #valueCount} elements are the values. */
    public final int[] values() {
        return values;
    }

    /** Stores the buffered form of a value for {@code row}, which must come after every row stored so far. */
    public final void put(int row, int value) {
        reserve(1, row + 1);
        store(row, value);
    }

    /** Stores a value for a row that the table has made room for. */
    final void store(int row, int value) {
        values[count++] = value;
        markPresent(row);
    }

    @Override
    final void reserve(int more, int endRow) {
        super.reserve(more, endRow);
        if (more > values.length - count) {
            values = Arrays.copyOf(values, Math.max(count + more, grown(values.length)));
        }
    }

    /** Sets the rows from {@link Table#startRows} to the first elements of {@code source}. */
    public final void setAll(int[] source, int rows) {
        System.arraycopy(source, 0, values, count, rows);
        count += rows;
        markNewestPresent(rows);
    }

    /** Sets a required column of the rows from {@link Table#startRows} to one value. */
    public final void fill(int value, int rows) {
        Arrays.fill(values, count, count + rows, value);
        count += rows;
    }

    /** Returns the buffered form in this column of a value from another buffer. */
    int adopt(int value, TextImport texts) {
        return value;
    }

    @Override
    final void append(Column source, int firstRow, TextImport texts) {
        NarrowColumn from = (NarrowColumn) source;
        for (int row = 0, index = 0; index < from.count; row++) {
            if (from.isPresent(row)) {
                put(firstRow + row, adopt(from.values[index++], texts));
            }
        }
    }

    @Override
    final long usedBytes() {
        return (long) count * Integer.BYTES;
    }

    @Override
    final void trim(int limit) {
        if (values.length > limit) {
            values = new int[0];
        }
    }
}
