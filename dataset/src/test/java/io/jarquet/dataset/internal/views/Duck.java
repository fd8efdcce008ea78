package io.jarquet.dataset.internal.views;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** A plain DuckDB connection, as a user of {@code views.sql} has. */
final class Duck implements AutoCloseable {
    private final Connection connection = DriverManager.getConnection("jdbc:duckdb:");

    Duck(String script) throws SQLException {
        run(script);
    }

    void run(String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(script);
        }
    }

    /** Returns the first column as text. */
    List<String> column(String query, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            List<String> values = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        }
    }

    String value(String expression) throws SQLException {
        return column("SELECT (" + expression + ")::VARCHAR").get(0);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
