package io.jarquet.schema.internal.rows;

/** A column of doubles, buffered as their raw bits. */
public final class DoubleColumn extends WideColumn {
    DoubleColumn(Table table, String name, Presence presence, String description) {
        super(table, name, ColumnType.DOUBLE, presence, description);
    }

    public void set(double value) {
        store(newestRow(), Double.doubleToRawLongBits(value));
    }

    /** Sets one of the rows from {@link Table#startRows}, which must come after every row set so far. */
    public void set(int row, double value) {
        store(row, Double.doubleToLongBits(value));
    }

    @Override
    public Object boxed(int index) {
        return Double.longBitsToDouble(values()[index]);
    }
}
