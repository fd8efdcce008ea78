package io.jarquet.queries.internal.render;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import io.jarquet.catalog.internal.rows.Rows;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One array of objects, a row to a line. NaN and the infinities, which JSON lacks, are strings. */
final class Json {
    private Json() {}

    static void write(Rows rows, Writer out) throws IOException {
        List<Rows.Column> columns = rows.columns();
        List<String> keys = keys(columns);
        boolean isEmpty = true;
        for (List<@Nullable Object> row = rows.next(); row != null; row = rows.next()) {
            StringBuilder line = new StringBuilder(isEmpty ? "[\n{" : ",\n{");
            for (int i = 0; i < keys.size(); i++) {
                line.append(i == 0 ? "" : ",").append(keys.get(i)).append(':');
                line.append(value(row.get(i), columns.get(i).kind()));
            }
            out.append(line.append('}'));
            isEmpty = false;
        }
        out.write(isEmpty ? "[]\n" : "\n]\n");
    }

    /** Readers keep only one of two equal keys, so a repeated name gets a number, as in DuckDB's own files. */
    private static List<String> keys(List<Rows.Column> columns) {
        Set<String> names =
                new HashSet<>(columns.stream().map(Rows.Column::name).toList());
        Set<String> keys = new LinkedHashSet<>();
        for (Rows.Column column : columns) {
            String key = column.name();
            for (int n = 1; keys.contains(key) || (n > 1 && names.contains(key)); n++) {
                key = column.name() + "_" + n;
            }
            keys.add(key);
        }
        return keys.stream().map(Json::string).toList();
    }

    private static String value(@Nullable Object value, Rows.Kind kind) {
        if (value == null) {
            return "null";
        } else if (kind == Rows.Kind.JSON) {
            // DuckDB writes NaN bare, which Gson's lenient parser reads as a string.
            return withoutControls(JsonParser.parseString((String) value).toString());
        }
        return value instanceof Boolean || Values.isFinite(value) ? Values.text(value) : string(Values.text(value));
    }

    private static String string(String text) {
        return withoutControls(new JsonPrimitive(text).toString());
    }

    /** Gson leaves DEL, the C1 controls and bidirectional marks as they are. Java's escapes for them are JSON's too. */
    private static String withoutControls(String json) {
        return TerminalText.escape(json);
    }
}
