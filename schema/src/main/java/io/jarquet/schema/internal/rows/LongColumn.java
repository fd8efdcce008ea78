package io.jarquet.schema.internal.rows;

/** A column of 64-bit integers. */
public final class LongColumn extends WideColumn {
    LongColumn(Table table, String name, Presence presence, String description) {
        super(table, name, ColumnType.BIGINT, presence, description);
    }

    public void set(long value) {
        store(newestRow(), value);
    }

    /** Sets one of the rows from {@link Table#startRows}, which must come after every row set so far. */
    public void set(int row, long value) {
        store(row, value);
    }

    @Override
    public Object boxed(int index) {
        return values()[index];
    }
}
