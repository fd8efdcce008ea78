package io.jarquet.catalog.internal.engine;

import java.sql.SQLException;
import java.util.List;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** Adds rows to a table through a connection of its own, so that a query may stream meanwhile. */
final class Appender implements AutoCloseable {
    private final DuckDBConnection connection;
    private final DuckDBAppender appender;

    Appender(DuckDBConnection connection, String schema, String table) throws SQLException {
        this.connection = connection;
        this.appender = connection.createAppender(schema, table);
    }

    void add(List<@Nullable Object> row) {
        add(appender, row);
    }

    static void add(DuckDBAppender appender, List<? extends @Nullable Object> row) {
        try {
            appender.beginRow();
            for (Object value : row) {
                if (value == null) {
                    appender.appendNull();
                } else if (value instanceof Boolean truth) {
                    appender.append(truth.booleanValue());
                } else if (value instanceof Integer number) {
                    appender.append(number.intValue());
                } else if (value instanceof Long number) {
                    appender.append(number.longValue());
                } else if (value instanceof Double number) {
                    appender.append(number.doubleValue());
                } else {
                    appender.append((String) value);
                }
            }
            appender.endRow();
        } catch (SQLException e) {
            throw DuckMessage.failure(e, null);
        }
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            appender.close();
        }
    }
}
