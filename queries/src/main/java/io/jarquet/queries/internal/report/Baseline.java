package io.jarquet.queries.internal.report;

import static io.jarquet.models.internal.sql.SqlText.identifier;
import static java.util.stream.Collectors.joining;

import com.google.gson.JsonParser;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.queries.internal.render.SavedRows;
import io.jarquet.queries.internal.render.Values;
import io.jarquet.schema.JarquetException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rows that were accepted: an earlier result, saved as CSV or JSON. A row is accepted if it agrees with one of them in
 * every column that the file has, so the file may leave out columns that change, and may add a {@code note}.
 */
record Baseline(Path file, SavedRows saved) {
    private static final String NOTE = "note";

    static Baseline read(Path file) {
        return new Baseline(file, SavedRows.read(file));
    }

    /** Returns a sentence that counts what was deleted. */
    String deleteAccepted(Session session, String table) {
        List<String> compared = compared(session, table);
        Set<List<String>> accepted = new HashSet<>();
        Set<List<String>> met = new HashSet<>();
        List<List<Object>> deleted = new ArrayList<>();
        if (!saved.rows().isEmpty()) {
            String query = compared.stream()
                    .map(column -> identifier(column) + ", ")
                    .collect(joining("", "SELECT ", "rowid FROM " + table));
            Cursor.Nested nested = saved.isJson() ? Cursor.Nested.AS_JSON : Cursor.Nested.AS_TEXT;
            try (Cursor rows = session.open(Script.own(query).statements().get(0), nested, List.of())) {
                List<Rows.Column> columns = rows.columns().subList(0, compared.size());
                for (var row : saved.rows()) {
                    accepted.add(key(columns, compared.stream().map(row::get).toList()));
                }
                rows.forEach(row -> {
                    List<String> key = key(columns, row);
                    if (accepted.contains(key)) {
                        met.add(key);
                        deleted.add(List.of(row.get(compared.size())));
                    }
                });
            }
            session.fill("jarquet_accepted", "id BIGINT", deleted);
            session.run("DELETE FROM " + table + " WHERE rowid IN (FROM jarquet_accepted)");
        }
        return String.format(
                Locale.ROOT,
                "Rows that the baseline %s accepts, which are left out: %,d. Its entries that match no row: %,d.",
                file,
                deleted.size(),
                accepted.size() - met.size());
    }

    /** A column that was passed over in silence would make the baseline accept more than was meant. */
    private List<String> compared(Session session, String table) {
        try (Cursor none = session.open("FROM " + table + " LIMIT 0")) {
            List<String> known = none.columns().stream()
                    .map(column -> column.name().toLowerCase(Locale.ROOT))
                    .toList();
            List<String> compared = saved.columns().stream()
                    .filter(column -> !column.equals(NOTE) || known.contains(NOTE))
                    .toList();
            for (String column : compared.isEmpty() ? saved.columns() : compared) {
                if (!known.contains(column)) {
                    throw new JarquetException(
                            "%s: the result has no column '%.80s', only %s; save a baseline with -o FILE.csv"
                                    .formatted(file, column, String.join(", ", known)));
                }
            }
            return compared;
        }
    }

    private static List<String> key(List<Rows.Column> columns, List<? extends @Nullable Object> values) {
        List<String> key = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Object value = values.get(i);
            key.add(
                    value == null
                            ? ""
                            : plain(Values.text(value).strip(), columns.get(i).kind()));
        }
        return key;
    }

    /** Undoes what saving a value, in CSV or by a spreadsheet, may do to it. */
    private static String plain(String text, Rows.Kind kind) {
        return switch (kind) {
            case TEXT -> text.replaceFirst("^'(?=[\\s=+@-])", "").strip().replace("\r\n", "\n");
            case BOOLEAN -> text.toLowerCase(Locale.ROOT);
            case JSON -> JsonParser.parseString(text).toString();
            case NUMBER ->
                text.matches("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d{1,3})?")
                        ? new BigDecimal(text).stripTrailingZeros().toString()
                        : text;
        };
    }
}
