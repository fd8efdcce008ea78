package io.jarquet.queries.internal.render;

import io.jarquet.catalog.internal.rows.Rows;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Aligned columns. On a {@link Screen} they are made to {@link Fit}. Elsewhere no value is cut: one that is too wide pushes
 * its row's others to the right.
 */
public final class TextTable {
    /** The first rows settle the widths, so that the rest can stream. */
    private static final int MEASURED_ROWS = 1000;

    private static final int MEASURED_CHARS = 1 << 22;
    private static final int MAX_WIDTH = 100;

    private final List<Rows.Column> columns;
    private final Writer out;
    private final @Nullable Screen screen;
    private int[] widths;

    private TextTable(List<Rows.Column> columns, Writer out, @Nullable Screen screen) {
        this.screen = screen;
        this.columns = columns;
        this.widths = new int[columns.size()];
        this.out = out;
    }

    static void write(Rows rows, Writer out, @Nullable Screen screen) throws IOException {
        new TextTable(rows.columns(), out, screen).writeAll(rows);
    }

    /** Writes the lines in each row's last column below that row, indented. */
    public static void writeWithListings(Rows rows, Writer out, @Nullable Screen screen) throws IOException {
        new TextTable(rows.columns().subList(0, rows.columns().size() - 1), out, screen).writeAll(rows);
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
        Fit fit = screen == null ? null : new Fit(screen, columns, header, measured);
        widths = fit == null ? widths : fit.widths();
        line(fit == null ? header : fit.shorten(header, true));
        line(Arrays.stream(widths).mapToObj("-"::repeat).toList());
        for (List<String> cells : measured) {
            line(fit == null ? cells : fit.shorten(cells, false));
        }
        for (; row != null; row = rows.next()) {
            line(fit == null ? cells(row) : fit.shorten(cells(row), false));
        }
        if (measured.isEmpty()) {
            out.write("(no rows)\n");
        }
        for (String note : fit == null ? List.<String>of() : fit.describeHidden()) {
            out.append(note).append('\n');
        }
    }

    /** A cell after the table's columns is a listing, and keeps its line ends. */
    private List<String> cells(List<@Nullable Object> row) {
        List<String> cells = new ArrayList<>(row.size());
        for (Object value : row) {
            String text = value == null ? "NULL" : Values.text(value);
            cells.add(cells.size() < columns.size() ? TerminalText.escape(text) : text);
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
        if (cells.size() > columns.size()) {
            for (String listed : cells.get(columns.size()).lines().toList()) {
                out.append("    ").append(TerminalText.escape(listed)).append('\n');
            }
            out.append('\n');
        }
    }

    private int width(String cell) {
        return screen != null ? Glyphs.width(cell) : cell.codePointCount(0, cell.length());
    }
}
