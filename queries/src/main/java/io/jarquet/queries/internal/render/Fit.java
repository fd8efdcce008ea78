package io.jarquet.queries.internal.render;

import io.jarquet.catalog.internal.rows.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Shares a screen's width among a table's columns. The widest texts are shortened first, and numbers never are. Columns
 * that would leave too little of the others are hidden, from the right.
 */
final class Fit {
    /** Less than this says too little of a name. */
    private static final int LEAST_WIDTH = 12;

    private static final int GAP = 2;
    private static final int NAMED_HIDDEN_COLUMNS = 8;

    private final Screen screen;
    private final List<Rows.Column> columns;
    private final List<String> header;

    /** What each column's values need, and what they and its heading do. */
    private final int[] ofValues;

    private final int[] natural;
    private final int[] widths;

    Fit(Screen screen, List<Rows.Column> columns, List<String> header, List<List<String>> rows) {
        this.screen = screen;
        this.columns = columns;
        this.header = header;
        ofValues = new int[columns.size()];
        natural = new int[columns.size()];
        for (List<String> row : rows) {
            Arrays.setAll(ofValues, i -> Math.max(ofValues[i], Glyphs.width(row.get(i))));
        }
        Arrays.setAll(natural, i -> Math.max(ofValues[i], Glyphs.width(header.get(i))));
        int shown = Math.min(1, columns.size());
        while (shown < columns.size() && total(capped(shown + 1, LEAST_WIDTH)) <= screen.columns()) {
            shown++;
        }
        int cap = screen.columns();
        while (cap > LEAST_WIDTH && total(capped(shown, cap)) > screen.columns()) {
            cap--;
        }
        widths = capped(shown, cap);
    }

    private int[] capped(int shown, int cap) {
        int[] capped = new int[shown];
        Arrays.setAll(capped, i -> Math.max(Math.min(natural[i], cap), isNumber(i) ? ofValues[i] : 0));
        return capped;
    }

    private static int total(int[] widths) {
        return Arrays.stream(widths).sum() + GAP * (widths.length - 1);
    }

    private boolean isNumber(int column) {
        return columns.get(column).kind() == Rows.Kind.NUMBER;
    }

    /** Returns the widths of the columns that are shown. */
    int[] widths() {
        return widths.clone();
    }

    /** Returns a row's cells, or the headings, as they are shown. A lone column's values are left to wrap. */
    List<String> shorten(List<String> cells, boolean isHeader) {
        List<String> shown = new ArrayList<>(cells);
        // A row that came too late to be measured may use the room that the table leaves.
        int spare = Math.max(0, screen.columns() - total(widths));
        for (int i = 0; i < widths.length && columns.size() > 1; i++) {

            boolean mayCut = isHeader || !isNumber(i);
            int room = widths[i] + (natural[i] > widths[i] ? 0 : spare);
            if (mayCut && Glyphs.width(cells.get(i)) > room) {
                shown.set(i, Glyphs.shortened(cells.get(i), Math.max(1, room)));
                screen.noteCut();
            }
            spare = Math.max(0, spare - Math.max(0, Glyphs.width(shown.get(i)) - widths[i]));
        }
        return shown;
    }

    /** Returns the lines that name the hidden columns, if there are any. */
    List<String> describeHidden() {
        List<String> hidden = header.subList(widths.length, header.size());
        if (hidden.isEmpty()) {
            return List.of();
        }
        screen.noteCut();
        int named = Math.min(hidden.size(), NAMED_HIDDEN_COLUMNS);
        return screen.wrap(
                "",
                "(no room for " + hidden.size() + (hidden.size() == 1 ? " column: " : " columns: ")
                        + String.join(", ", hidden.subList(0, named)) + (named < hidden.size() ? ", …)" : ")"));
    }
}
