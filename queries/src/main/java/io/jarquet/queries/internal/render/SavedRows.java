package io.jarquet.queries.internal.render;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import io.jarquet.maven.internal.text.SavedText;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * A result that was written as CSV or JSON, and perhaps edited since.
 *
 * @param columns in lower case
 * @param rows the text of each value that is not NULL, by its column
 */
public record SavedRows(List<String> columns, List<Map<String, String>> rows, boolean isJson) {
    private static final int MAX_BYTES = 256 << 20;

    public static SavedRows read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new JarquetException(file + ": over 256 MiB, which is too large for a baseline");
            }
            String text = SavedText.of(bytes).stripLeading();
            if (text.indexOf(0) >= 0 && text.matches("(?s)(PAR1|PK\3).*")) {
                throw new JarquetException(file + ": is neither CSV nor JSON");
            }
            return text.startsWith("[") ? json(file, text) : csv(file, text);
        } catch (NoSuchFileException e) {
            throw new JarquetException(
                    file + ": no such file; make it with -o, or leave it empty to accept nothing", e);
        } catch (IOException e) {
            throw new JarquetException(file + ": cannot be read (" + e + ")", e);
        }
    }

    private static String name(String column) {
        return column.strip().toLowerCase(Locale.ROOT);
    }

    private static SavedRows json(Path file, String text) {
        Set<String> columns = new LinkedHashSet<>();
        List<Map<String, String>> rows = new ArrayList<>();
        try {
            for (JsonElement element : JsonParser.parseString(text).getAsJsonArray()) {
                if (!(element instanceof JsonObject object) || object.isEmpty()) {
                    throw new JarquetException(
                            file + ": entry " + (rows.size() + 1) + " is not an object with columns");
                }
                Map<String, String> row = new HashMap<>();
                object.asMap().forEach((column, value) -> {
                    columns.add(name(column));
                    if (!value.isJsonNull()) {
                        row.put(name(column), value.isJsonPrimitive() ? value.getAsString() : value.toString());
                    }
                });
                rows.add(row);
            }
        } catch (JsonParseException e) {
            throw new JarquetException(file + ": starts as JSON, but is malformed", e);
        }
        return new SavedRows(List.copyOf(columns), rows, true);
    }

    private static SavedRows csv(Path file, String text) {
        // Spreadsheets in some locales part cells with semicolons.
        String header = text.lines().findFirst().orElse("");
        List<List<String>> records = Csv.read(text, header.contains(";") && !header.contains(",") ? ';' : ',');
        if (records == null) {
            throw new JarquetException(file + ": a quote is not closed");
        }
        List<String> columns = records.isEmpty()
                ? List.of()
                : records.get(0).stream().map(SavedRows::name).toList();
        List<Map<String, String>> rows = new ArrayList<>();
        for (List<String> cells : records.subList(Math.min(1, records.size()), records.size())) {
            if (cells.size() != columns.size()) {
                throw new JarquetException(
                        "%s: row %d has %d values, and the header %d; save a baseline with -o FILE.csv"
                                .formatted(file, rows.size() + 1, cells.size(), columns.size()));
            }
            Map<String, String> row = new HashMap<>();
            for (int i = 0; i < cells.size(); i++) {
                row.put(columns.get(i), cells.get(i));
            }
            rows.add(row);
        }
        return new SavedRows(columns, rows, false);
    }
}
