package io.jarquet.queries.internal.show;

import static java.util.stream.Collectors.groupingBy;

import io.jarquet.dataset.internal.manifest.Manifest;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every row about one class, each table read when it is first needed. The rows of one list in the class file are in that list's order. */
final class ClassRows {
    private final Function<String, List<Row>> query;
    private final Map<String, String> statements = new HashMap<>();
    private final List<String> absent = new ArrayList<>();
    private final Map<String, List<Row>> tables = new HashMap<>();
    private final Map<List<String>, Map<Object, List<Row>>> indexes = new HashMap<>();

    ClassRows(Function<String, List<Row>> query, Manifest manifest, long classId) {
        this.query = query;
        for (Table table : new Tables().all()) {
            if (manifest.files(table.name()).isEmpty()) {
                absent.add(table.name());
            } else if (table.scope().isOfClasses() && manifest.rows(table.name()) > 0) {
                statements.put(table.name(), select(table, classId));
            }
        }
    }

    /** Bytes come as hex. A table that has no ordinal begins with its indexes. */
    private static String select(Table table, long classId) {
        List<String> columns = table.columns().stream().map(Column::name).toList();
        return "SELECT *" + (columns.contains("raw_bytes") ? " REPLACE (lower(hex(raw_bytes)) AS raw_bytes)" : "")
                + " FROM " + table.name() + " WHERE class_id = " + classId + " ORDER BY "
                + (columns.contains("ordinal") ? "ordinal" : "ALL");
    }

    /** Returns the class's row of {@code classes}. */
    Row self() {
        return of("classes").get(0);
    }

    List<String> absentTables() {
        return absent;
    }

    boolean lacks(String table) {
        return absent.contains(table);
    }

    List<Row> of(String table) {
        String statement = statements.get(table);
        return statement == null ? List.of() : tables.computeIfAbsent(table, unused -> query.apply(statement));
    }

    /** Returns the rows whose {@code column} has this value. */
    List<Row> of(String table, String column, @Nullable Object value) {
        return indexes.computeIfAbsent(
                        List.of(table, column),
                        unused -> of(table).stream()
                                .collect(groupingBy(row -> key(row.values().get(column)))))
                .getOrDefault(key(value), List.of());
    }

    /** Returns the rows of {@code attributes} or {@code annotations} that belong to a holder. */
    List<Row> of(String table, Holder holder) {
        return of(table, "member_index", holder.index()).stream()
                .filter(row -> row.is("location", holder.location()))
                .toList();
    }

    private static Object key(@Nullable Object value) {
        return value == null ? List.of() : value;
    }
}
