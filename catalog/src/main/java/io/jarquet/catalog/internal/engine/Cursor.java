package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Statement;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/**
 * A running statement's rows, streamed. DuckDB itself spells all but numbers, booleans and strings, because the driver's
 * objects for dates and times pass through the local time zone.
 */
public final class Cursor implements Rows, AutoCloseable {
    static final String STORED_RESULT = "jarquet_result";

    private static final Pattern NUMBER =
            Pattern.compile("U?(TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)|FLOAT|DOUBLE|DECIMAL\\(\\d+, ?\\d+\\)");
    private static final Pattern NESTED = Pattern.compile("(?s)(STRUCT|TUPLE|MAP|UNION)\\(.*|.*]|JSON|VARIANT");

    private final Statement statement;
    private final PreparedStatement prepared;
    private final @Nullable ResultSet rows;
    private final List<Column> columns;
    private final UnaryOperator<SQLException> explain;
    private final DuckDBConnection connection;
    private final Watchdog watchdog;

    /** The form of lists, structs and maps. */
    public enum Nested {
        AS_TEXT,
        AS_JSON
    }

    private Cursor(
            DuckDBConnection connection,
            Watchdog watchdog,
            Statement statement,
            PreparedStatement prepared,
            @Nullable ResultSet rows,
            List<Column> columns,
            UnaryOperator<SQLException> explain) {
        this.connection = connection;
        this.watchdog = watchdog;
        this.explain = explain;
        this.statement = statement;
        this.prepared = prepared;
        this.rows = rows;
        this.columns = columns;
    }

    /** If {@code isStored}, a query runs to its end, into the table {@link #STORED_RESULT}, before it gives a row. */
    static Cursor open(
            DuckDBConnection connection,
            Watchdog watchdog,
            Statement statement,
            Nested nested,
            List<?> parameters,
            boolean isStored)
            throws SQLException {
        watchdog.enter(connection);
        try {
            return start(connection, watchdog, statement, nested, parameters, isStored);
        } catch (SQLException | RuntimeException e) {
            watchdog.leave(connection);
            throw e;
        }
    }

    private static Cursor start(
            DuckDBConnection connection,
            Watchdog watchdog,
            Statement statement,
            Nested nested,
            List<?> parameters,
            boolean isStored)
            throws SQLException {
        UnaryOperator<SQLException> explain = e -> {
            watchdog.check();
            return withCause(e, connection, statement, parameters);
        };
        PreparedStatement prepared = connection.prepareStatement(statement.sql());
        try {
            boolean isDescribed = statement.isQuery() && parameters.isEmpty() && Projection.isKnown(prepared);
            ResultSet rows = isDescribed ? null : execute(prepared, parameters);
            if (!statement.isQuery()) {
                List<Column> columns =
                        rows == null ? List.of() : columns(Projection.of(rows.getMetaData()), Nested.AS_TEXT);
                return new Cursor(connection, watchdog, statement, prepared, rows, columns, explain);
            }
            Projection projection = Projection.of(rows == null ? prepared.getMetaData() : rows.getMetaData());
            if (isStored || !projection.types().stream().allMatch(Cursor::isPlain)) {
                String converted = projection.around(statement, (column, type) -> converted(column, type, nested));
                prepared.close();
                rows = null;
                if (isStored) {
                    prepared = connection.prepareStatement("CREATE TEMP TABLE " + STORED_RESULT + " AS " + converted);
                    execute(prepared, parameters);
                    prepared.close();
                    prepared = connection.prepareStatement("FROM " + STORED_RESULT);
                    rows = execute(prepared, List.of());
                } else {
                    prepared = connection.prepareStatement(converted);
                }
            }
            return new Cursor(
                    connection,
                    watchdog,
                    statement,
                    prepared,
                    rows == null ? execute(prepared, parameters) : rows,
                    columns(projection, nested),
                    explain);
        } catch (SQLException e) {
            prepared.close();
            throw explain.apply(e);
        }
    }

    /**
     * When a streamed query fails early, the driver may lose the reason and say only that the result is invalid.
     * Running the query to its end with no result brings the reason out.
     */
    private static SQLException withCause(
            SQLException e, DuckDBConnection connection, Statement statement, List<?> parameters) {
        if (statement.isQuery() && String.valueOf(e.getMessage()).endsWith("Invalid result set")) {
            try (PreparedStatement again = connection.prepareStatement("EXPLAIN ANALYZE " + statement.sql())) {
                execute(again, parameters);
            } catch (SQLException cause) {
                return cause;
            }
        }
        return e;
    }

    private static @Nullable ResultSet execute(PreparedStatement prepared, List<?> parameters) throws SQLException {
        for (int i = 0; i < parameters.size(); i++) {
            prepared.setObject(i + 1, parameters.get(i));
        }
        return prepared.execute() ? prepared.getResultSet() : null;
    }

    private static List<Column> columns(Projection projection, Nested nested) {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < projection.names().size(); i++) {
            columns.add(new Column(
                    projection.names().get(i), kind(projection.types().get(i), nested)));
        }
        return columns;
    }

    private static Kind kind(String type, Nested nested) {
        if (NUMBER.matcher(type).matches()) {
            return Kind.NUMBER;
        } else if (type.equals("BOOLEAN")) {
            return Kind.BOOLEAN;
        }
        return nested == Nested.AS_JSON && NESTED.matcher(type).matches() ? Kind.JSON : Kind.TEXT;
    }

    private static boolean isPlain(String type) {
        return type.equals("VARCHAR") || kind(type, Nested.AS_TEXT) != Kind.TEXT;
    }

    private static String converted(String column, String type, Nested nested) {
        if (isPlain(type)) {
            return column;
        }
        return (kind(type, nested) == Kind.JSON ? "to_json(" + column + ")" : column) + "::VARCHAR";
    }

    /** Returns no columns for a statement that has no result. */
    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public @Nullable List<@Nullable Object> next() {
        try {
            boolean hasRow = rows != null && rows.next();
            // An interrupted stream must not pass for one that has ended.
            watchdog.check();
            if (rows == null || !hasRow) {
                return null;
            }
            List<@Nullable Object> row = new ArrayList<>(columns.size());
            for (int i = 0; i < columns.size(); i++) {
                Kind kind = columns.get(i).kind();
                row.add(kind == Kind.NUMBER || kind == Kind.BOOLEAN ? rows.getObject(i + 1) : rows.getString(i + 1));
            }
            return row;
        } catch (SQLException e) {
            throw DuckMessage.failure(explain.apply(e), statement);
        }
    }

    /** Reads the rows that are left into memory. */
    public List<List<@Nullable Object>> toList() {
        List<List<@Nullable Object>> all = new ArrayList<>();
        for (List<@Nullable Object> row = next(); row != null; row = next()) {
            all.add(row);
        }
        return all;
    }

    void skipAll() {
        try {
            while (rows != null && rows.next()) {
                // A streamed statement runs only as far as it is read.
            }
            watchdog.check();
        } catch (SQLException e) {
            throw DuckMessage.failure(explain.apply(e), statement);
        }
    }

    @Override
    public void close() {
        watchdog.leave(connection);
        try {
            prepared.close();
        } catch (SQLException e) {
            throw DuckMessage.failure(e, statement);
        }
    }
}
