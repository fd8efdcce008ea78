package io.jarquet.catalog.internal.engine;

import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.models.internal.sql.SqlText;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;

/** The names and DuckDB types of a result's columns, and a query around it that converts them. */
record Projection(List<String> names, List<String> types) {
    static Projection of(ResultSetMetaData columns) throws SQLException {
        List<String> names = new ArrayList<>();
        List<String> types = new ArrayList<>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            names.add(columns.getColumnLabel(i));
            types.add(columns.getColumnTypeName(i));
        }
        return new Projection(names, types);
    }

    /** The columns of a {@code PIVOT} depend on the data. Until it has run, the driver gives one of type UNKNOWN. */
    static boolean isKnown(PreparedStatement prepared) throws SQLException {
        return !of(prepared.getMetaData()).types.contains("UNKNOWN");
    }

    /** DuckDB would store a HUGEINT, which is what {@code sum} gives, as a double. */
    static String forParquet(Connection connection, Statement query) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(query.sql())) {
            return of(isKnown(prepared)
                            ? prepared.getMetaData()
                            : prepared.executeQuery().getMetaData())
                    .around(query, (column, type) -> type.matches("U?HUGEINT") ? column + "::DECIMAL(38, 0)" : column);
        }
    }

    /** Selects {@code conversion(column, type)} for each column. Columns go by position, since names may repeat. */
    String around(Statement query, BinaryOperator<String> conversion) {
        StringJoiner converted = new StringJoiner(", ");
        StringJoiner positions = new StringJoiner(", ");
        for (int i = 0; i < names.size(); i++) {
            // The statement's lines must keep their numbers in DuckDB's messages.
            String name = names.get(i).isEmpty() ? "_" : names.get(i).replace('\n', ' ');
            converted.add(conversion.apply("result.c" + i, types.get(i)) + " AS " + SqlText.identifier(name));
            positions.add("c" + i);
        }
        return "SELECT " + converted + " FROM (" + query.sql() + ") AS result(" + positions + ")";
    }
}
