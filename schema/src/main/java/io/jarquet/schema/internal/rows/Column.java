package io.jarquet.schema.internal.rows;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One column of a {@link Table}: its declaration, and the values of the buffered rows.
 *
 * <p>Only values that are not NULL are stored, in row order, beside a bitmap of the rows that have one. A setter
 * applies to the table's newest row and may be called once for it.
 */
public abstract sealed class Column permits NarrowColumn, WideColumn, OwnerColumn {
    private final Table table;
    private final String name;
    private final ColumnType type;
    private final boolean optional;
    private final String description;
    private long[] present = new long[0];

    /** The number of stored values. */
    int count;

    Column(Table table, String name, ColumnType type, Presence presence, String description) {
        this.table = table;
        this.name = name;
        this.type = type;
        this.optional = presence == Presence.OPTIONAL;
        this.description = description;
    }

    public final String name() {
        return name;
    }

    public final ColumnType type() {
        return type;
    }

    public final boolean isOptional() {
        return optional;
    }

    public final String description() {
        return description;
    }

    public final Table table() {
        return table;
    }

    /** Returns whether {@code row} holds a value rather than NULL. */
    public final boolean isPresent(int row) {
        return !optional || (presenceWord(row >>> 6) & (1L << row)) != 0;
    }

    /** Returns 64 rows of an optional column's bitmap, the first of them in the lowest bit. */
    public final long presenceWord(int word) {
        return word < present.length ? present[word] : 0;
    }

    /** Returns a copy of {@code count} {@linkplain #presenceWord words}. */
    public final long[] presenceWords(int first, int count) {
        return Arrays.copyOfRange(present, Math.min(first, present.length), Math.min(first, present.length) + count);
    }

    /** Returns the number of buffered rows that hold a value. */
    public int valueCount() {
        return count;
    }

    /** Returns the value at {@code index} among those that are not NULL, boxed. This is the slow way to read. */
    public abstract Object boxed(int index);

    /** Returns every buffered row's value, boxed. This is the slow way to read. */
    public final @Nullable Object[] toArray() {
        @Nullable Object[] values = new Object[table.rows];
        for (int row = 0, index = 0; row < values.length; row++) {
            values[row] = isPresent(row) ? boxed(index++) : null;
        }
        return values;
    }

    final void markPresent(int row) {
        if (optional) {
            present[row >>> 6] |= 1L << row;
        }
    }

    /** Marks the table's newest {@code rows} rows. */
    final void markNewestPresent(int rows) {
        if (optional) {
            for (int row = table.rows - rows; row < table.rows; row = (row | 63) + 1) {
                present[row >>> 6] |= -1L >>> -Math.min(Long.SIZE, table.rows - row) << row;
            }
        }
    }

    /** Makes room for {@code values} more values, in rows before {@code endRow}. */
    void reserve(int values, int endRow) {
        if (optional && endRow >>> 6 >= present.length) {
            present = Arrays.copyOf(present, grown(endRow >>> 6));
        }
    }

    final int newestRow() {
        return table.rows - 1;
    }

    /** Drops the values of row {@code rows} and later. The table still has its old number of rows. */
    void truncate(int rows) {
        if (!optional) {
            count = Math.min(count, rows);
            return;
        }
        int end = Math.min(present.length, (table.rows + 63) >>> 6);
        long kept = (1L << rows) - 1;
        for (int word = rows >>> 6; word < end; word++, kept = 0) {
            count -= Long.bitCount(present[word] & ~kept);
            present[word] &= kept;
        }
    }

    /** Adds the values of the same column in another buffer, as the rows from {@code firstRow} on. */
    abstract void append(Column source, int firstRow, TextImport texts);

    /** Returns the bytes that the buffered values take. */
    abstract long usedBytes();

    /** Gives back the memory of an empty column if it has room for more than {@code values} values. */
    abstract void trim(int values);

    static int grown(int size) {
        return size + (size >> 1) + 64;
    }
}
