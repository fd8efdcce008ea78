package io.jarquet.schema.internal.rows;

import io.jarquet.schema.internal.rows.IntColumn.Trend;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table's declaration, and a buffer of its rows. A subclass declares its columns as fields, in order; the Parquet
 * schema, the DuckDB view and the documentation all follow from them. Descriptions are Markdown.
 *
 * <p>To write a row, call {@link #addRow} and then set its columns.
 */
public abstract class Table {
    /** How many rows the columns make room for at a time. */
    private static final int ROOM_STEP = 512;

    private final String name;
    private final Scope scope;
    private final String description;
    private final TextPool pool;
    private final OwnerColumn owner;
    private final List<Column> columns = new ArrayList<>();

    int rows;

    /**
     * Every column has room for the values of this many rows. Setters are inlined at hundreds of places, and with the
     * code to grow an array in each, compiling them takes longer than a whole scan.
     */
    private int room;

    /** Declares a table of {@code buffer}. Its first column, the owner's id, follows from the scope. */
    protected Table(RowBuffer buffer, String name, Scope scope, String description) {
        this.name = name;
        this.scope = scope;
        this.description = description;
        this.pool = buffer.pool();
        this.owner = new OwnerColumn(this, scope.ownerColumn(), scope.ownerDescription());
        columns.add(owner);
        buffer.register(this);
    }

    public final String name() {
        return name;
    }

    public final Scope scope() {
        return scope;
    }

    public final String description() {
        return description;
    }

    /** Returns every column, {@link #owner} first. */
    public final List<Column> columns() {
        return Collections.unmodifiableList(columns);
    }

    public final OwnerColumn owner() {
        return owner;
    }

    public final int rowCount() {
        return rows;
    }

    /** Starts a row of the current owner. */
    public final void addRow() {
        startRows(1);
    }

    /** Starts several rows of the current owner, which are then set a column at a time. */
    public final void startRows(int count) {
        rows += count;
        if (rows > room) {
            makeRoom(count);
        }
    }

    /** Adds rows whose values are stored a column at a time, with {@code put}. */
    public final void addRows(int count) {
        rows += count;
        room = 0;
    }

    /** Returns the buffered rows as maps from column name to boxed value. This is the slow way to read. */
    public final List<Map<String, @Nullable Object>> toMaps() {
        List<Map<String, @Nullable Object>> maps = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            maps.add(new LinkedHashMap<>());
        }
        for (Column column : columns) {
            @Nullable Object[] values = column.toArray();
            for (int row = 0; row < rows; row++) {
                maps.get(row).put(column.name(), values[row]);
            }
        }
        return maps;
    }

    /** Drops the rows, and gives back memory that was far more than they needed. The current owner stays. */
    public final void clear() {
        for (Column column : columns) {
            int used = column.count;
            column.truncate(0);
            column.trim(3 * used + 1024);
        }
        rows = 0;
        room = 0;
    }

    final void truncate(int keptRows) {
        for (Column column : columns) {
            column.truncate(keptRows);
        }
        rows = keptRows;
        room = 0;
    }

    final void append(Table source, TextImport texts) {
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).append(source.columns.get(i), rows, texts);
        }
        addRows(source.rows);
    }

    final long usedBytes() {
        long bytes = 0;
        for (Column column : columns) {
            bytes += column.usedBytes();
        }
        return bytes;
    }

    final TextPool pool() {
        return pool;
    }

    protected final IntColumn integer(String name, Presence presence, String description) {
        return declare(new IntColumn(this, name, presence, Trend.NONE, description));
    }

    /** Declares a required integer that {@linkplain Trend#RISING rises}. */
    protected final IntColumn rising(String name, String description) {
        return rising(name, Presence.REQUIRED, description);
    }

    protected final IntColumn rising(String name, Presence presence, String description) {
        return declare(new IntColumn(this, name, presence, Trend.RISING, description));
    }

    protected final IntColumn repeating(String name, Presence presence, String description) {
        return declare(new IntColumn(this, name, presence, Trend.REPEATING, description));
    }

    protected final LongColumn bigint(String name, Presence presence, String description) {
        return declare(new LongColumn(this, name, presence, description));
    }

    protected final DoubleColumn real(String name, Presence presence, String description) {
        return declare(new DoubleColumn(this, name, presence, description));
    }

    protected final BooleanColumn bool(String name, Presence presence, String description) {
        return declare(new BooleanColumn(this, name, presence, description));
    }

    protected final TimestampColumn timestamp(String name, Presence presence, String description) {
        return declare(new TimestampColumn(this, name, presence, description));
    }

    protected final TextColumn text(String name, Presence presence, String description) {
        return declare(new TextColumn(this, name, presence, description));
    }

    protected final BytesColumn bytes(String name, Presence presence, String description) {
        return declare(new BytesColumn(this, name, presence, description));
    }

    protected final LabelColumn label(String name, Presence presence, List<String> labels, String description) {
        return declare(new LabelColumn(this, name, presence, labels, description));
    }

    /** Declares a column whose labels are the names of an enum's {@code values()}, in lower case. */
    protected final LabelColumn label(String name, Presence presence, Enum<?>[] constants, String description) {
        List<String> labels = Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        return label(name, presence, labels, description);
    }

    private void makeRoom(int startedRows) {
        room = rows + ROOM_STEP;
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).reserve(startedRows + ROOM_STEP, room);
        }
    }

    private <C extends Column> C declare(C column) {
        columns.add(column);
        return column;
    }
}
