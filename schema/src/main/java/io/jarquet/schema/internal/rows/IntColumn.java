package io.jarquet.schema.internal.rows;

/** A column of 32-bit integers. */
public final class IntColumn extends NarrowColumn {
    /** How a value mostly relates to the one before it, which decides how the column is best encoded. */
    public enum Trend {
        NONE,
        /** It is a little above, so the differences pack better than the values. */
        RISING,
        /** It is the same. */
        REPEATING
    }

    private final Trend trend;

    IntColumn(Table table, String name, Presence presence, Trend trend, String description) {
        super(table, name, ColumnType.INTEGER, presence, description);
        this.trend = trend;
    }

    public Trend trend() {
        return trend;
    }

    public void set(int value) {
        store(newestRow(), value);
    }

    /** Sets one of the rows from {@link Table#startRows}, which must come after every row set so far. */
    public void set(int row, int value) {
        store(row, value);
    }

    @Override
    public Object boxed(int index) {
        return values()[index];
    }
}
