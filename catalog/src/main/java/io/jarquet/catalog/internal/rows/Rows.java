package io.jarquet.catalog.internal.rows;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A result that is read once, a row at a time. */
public interface Rows {
    enum Kind {
        /** A {@code String}. Dates, blobs and the like are DuckDB's text for them. */
        TEXT,
        /** A {@code Number}. */
        NUMBER,
        BOOLEAN,
        /** A {@code String} of JSON, for a list, struct or map that was asked for in that form. */
        JSON
    }

    record Column(String name, Kind kind) {}

    List<Column> columns();

    /** Returns the next row, or null after the last. */
    @Nullable
    List<@Nullable Object> next();

    /** Reads the rows that are left. */
    default void forEach(Consumer<List<@Nullable Object>> action) {
        for (List<@Nullable Object> row = next(); row != null; row = next()) {
            action.accept(row);
        }
    }

    default Rows withBlanksForNulls() {
        Rows source = this;
        return new Rows() {
            @Override
            public List<Column> columns() {
                return source.columns();
            }

            @Override
            public @Nullable List<@Nullable Object> next() {
                List<@Nullable Object> row = source.next();
                return row == null
                        ? null
                        : row.stream()
                                .<Object>map(value -> value == null ? "" : value)
                                .toList();
            }
        };
    }

    /** Returns rows that are already in memory. */
    static Rows of(List<Column> columns, List<List<@Nullable Object>> rows) {
        var iterator = rows.iterator();
        return new Rows() {
            @Override
            public List<Column> columns() {
                return columns;
            }

            @Override
            public @Nullable List<@Nullable Object> next() {
                return iterator.hasNext() ? iterator.next() : null;
            }
        };
    }
}
