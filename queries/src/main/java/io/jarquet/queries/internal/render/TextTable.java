package io.jarquet.queries.internal.render;

import io.jarquet.catalog.internal.rows.Rows;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Aligned columns for a terminal. No value is cut: one that is too wide pushes its row's others to the right. */
final class TextTable {
    /** The first rows settle the widths, so that the rest can stream. */
    private static final int MEASURED_ROWS = 1000;

    private static final int MEASURED_CHARS = 1 << 22;
    private static final int MAX_WIDTH = 100;

    private final List<Rows.Column> columns;
    private final int[] widths;
    private final Writer out;

    private TextTable(List<Rows.Column> columns, Writer out) {
        this.columns = columns;
        this.widths = new int[columns.size()];
        this.out = out;
    }

    static void write(Rows rows, Writer out) throws IOException {
        new TextTable(rows.columns(), out).writeAll(rows);
    }

    private void writeAll(Rows rows) throws IOException {
        List<String> header = columns.stream()
                .map(column -> TerminalText.escape(column.name()))
                .toList();
        measure(header);
        List<List<String>> measured = new ArrayList<>();
        List<@Nullable Object> row = rows.next();
        for (long chars = 0; row != null && measured.size() < MEASURED_ROWS && chars < MEASURED_CHARS; ) {
            List<String> cells = cells(row);
            chars += measure(cells);
            measured.add(cells);
            row = rows.next();
        }
        line(header);
        line(Arrays.stream(widths).mapToObj("-"::repeat).toList());
        for (List<String> cells : measured) {
            line(cells);
        }
        for (; row != null; row = rows.next()) {
            line(cells(row));
        }
        if (measured.isEmpty()) {
            out.write("(no rows)\n");
        }
    }

    private static List<String> cells(List<@Nullable Object> row) {
        List<String> cells = new ArrayList<>(row.size());
        for (Object value : row) {
            cells.add(value == null ? "NULL" : TerminalText.escape(Values.text(value)));
        }
        return cells;
    }

    private long measure(List<String> cells) {
        long chars = 0;
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.max(widths[i], Math.min(MAX_WIDTH, width(cells.get(i))));
            chars += cells.get(i).length();
        }
        return chars;
    }

    private void line(List<String> cells) throws IOException {
        StringBuilder line = new StringBuilder();
        int end = 0;
        for (int i = 0; i < widths.length; i++) {
            String cell = cells.get(i);
            String padding = " ".repeat(Math.max(0, widths[i] - width(cell)));
            line.append(i == 0 ? "" : "  ");
            boolean isNumber = columns.get(i).kind() == Rows.Kind.NUMBER;
            line.append(isNumber ? padding : "").append(cell);
            end = cell.isEmpty() ? end : line.length();
            line.append(isNumber ? "" : padding);
        }
        out.append(line, 0, end).append('\n');
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}
