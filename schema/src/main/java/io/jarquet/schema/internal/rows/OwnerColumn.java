package io.jarquet.schema.internal.rows;

import java.util.Arrays;

/**
 * A table's first column, the id of the class or archive that a row belongs to. An owner's rows are adjacent, so it is
 * buffered as runs and costs nothing per row.
 */
public final class OwnerColumn extends Column {
    private long[] ids = new long[0];
    private int[] starts = new int[0];

    OwnerColumn(Table table, String name, String description) {
        super(table, name, ColumnType.BIGINT, Presence.REQUIRED, description);
    }

    /** Makes {@code id} the owner of the rows that are added from now on. */
    public void begin(long id) {
        put(table().rows, id);
    }

    /** Makes {@code id} the owner of {@code row} and the rows after it. */
    public void put(int row, long id) {
        if (count > 0 && starts[count - 1] == row) {
            count--;
        }
        if (count > 0 && ids[count - 1] == id) {
            return;
        }
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, grown(count));
            starts = Arrays.copyOf(starts, ids.length);
        }
        ids[count] = id;
        starts[count++] = row;
    }

    /** Returns the number of runs that have rows. */
    public int runCount() {
        return count > 0 && starts[count - 1] == table().rows ? count - 1 : count;
    }

    public long id(int run) {
        return ids[run];
    }

    /** Returns the live array, whose first {@link #runCount} elements are the ids. */
    public long[] ids() {
        return ids;
    }

    public int start(int run) {
        return starts[run];
    }

    /** Returns the row after the last one of a run. */
    public int end(int run) {
        return run + 1 < count ? starts[run + 1] : table().rows;
    }

    /** Returns the run that holds {@code row}. */
    public int runOf(int row) {
        int found = Arrays.binarySearch(starts, 0, count, row);
        return found >= 0 ? found : -found - 2;
    }

    @Override
    public int valueCount() {
        return count == 0 ? 0 : table().rows - starts[0];
    }

    @Override
    public Object boxed(int row) {
        return ids[runOf(row)];
    }

    /** The current owner outlives its rows: more of them may follow a rollback or a flush. */
    @Override
    void truncate(int rows) {
        if (count > 0) {
            long current = ids[count - 1];
            while (count > 0 && starts[count - 1] >= rows) {
                count--;
            }
            put(rows, current);
        }
    }

    @Override
    void append(Column source, int firstRow, TextImport texts) {
        OwnerColumn from = (OwnerColumn) source;
        for (int run = 0; run < from.runCount(); run++) {
            put(firstRow + from.starts[run], from.ids[run]);
        }
    }

    @Override
    long usedBytes() {
        return (long) count * (Long.BYTES + Integer.BYTES);
    }

    @Override
    void trim(int values) {
        // One run for each owner is too little memory to give back.
    }
}
