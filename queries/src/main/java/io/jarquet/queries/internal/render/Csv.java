package io.jarquet.queries.internal.render;

import io.jarquet.catalog.internal.rows.Rows;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** RFC 4180 with a header and line feeds. NULL is an empty field, and the empty string is {@code ""}. */
final class Csv {
    /** A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first. */
    private static final String FORMULA_STARTS = "=+-@\t\r\n";

    /** Some spreadsheets part cells at semicolons or tabs, where a formula could then start. */
    private static final String NEEDS_QUOTES = ",\"\r\n;\t";

    private Csv() {}

    static void write(Rows rows, Writer out) throws IOException {
        List<@Nullable Object> row = rows.next();
        line(rows.columns().stream().map(Rows.Column::name).toList(), out);
        for (; row != null; row = rows.next()) {
            line(row, out);
        }
    }

    private static void line(List<? extends @Nullable Object> values, Writer out) throws IOException {
        StringBuilder line = new StringBuilder();
        for (Object value : values) {
            if (value != null) {
                line.append(value instanceof String text ? field(text) : Values.text(value));
            }
            line.append(',');
        }
        line.setCharAt(line.length() - 1, '\n');
        out.append(line);
    }

    private static String field(String text) {
        int first = 0;
        while (first < text.length() && text.charAt(first) == ' ') {
            first++;
        }
        boolean isFormula = first < text.length() && FORMULA_STARTS.indexOf(text.charAt(first)) >= 0;
        String safe = isFormula ? "'" + text : text;
        boolean quoted = safe.isEmpty();
        for (int i = 0; i < NEEDS_QUOTES.length() && !quoted; i++) {
            quoted = safe.indexOf(NEEDS_QUOTES.charAt(i)) >= 0;
        }
        return quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }

    /** Returns the records of a text, less blank lines, or null if a quote is not closed. */
    static @Nullable List<List<String>> read(String text, char separator) {
        List<List<String>> records = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean isQuoted = false;
        boolean isBlankLine = true;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            boolean endsLine = c == '\n' || c == '\r';
            isBlankLine &= Character.isWhitespace(c);
            if (c == '"' && isQuoted && text.startsWith("\"", i + 1)) {
                cell.append(text.charAt(i++));
            } else if (c == '"' && (isQuoted || cell.chars().allMatch(Character::isWhitespace))) {
                isQuoted = !isQuoted;
            } else if (isQuoted || (c != separator && !endsLine)) {
                cell.append(c);
            } else {
                cells.add(cell.toString());
                cell.setLength(0);
                if (endsLine) {
                    if (!isBlankLine) {
                        records.add(List.copyOf(cells));
                    }
                    cells.clear();
                    isBlankLine = true;
                }
            }
        }
        return isQuoted ? null : records;
    }
}
