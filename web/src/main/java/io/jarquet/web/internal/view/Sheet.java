package io.jarquet.web.internal.view;

import com.google.gson.Gson;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.render.TerminalText;
import io.jarquet.queries.internal.report.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A table as {@code sheet.html} shows it. A text that does not apply is empty.
 *
 * @param label names the table for a screen reader
 * @param chart a {@link Chart} as JSON; the script takes its values from the table
 * @param extent says above the table how much of the result it holds
 */
public record Sheet(String label, String chart, String extent, List<Heading> header, List<Line> lines) {
    /** Longer text may wrap on a phone. */
    private static final int SHORT_TEXT = 16;

    /** Longer text may wrap anywhere. */
    private static final int MEDIUM_TEXT = 44;

    /**
     * A column's heading.
     *
     * @param sortHref sorts the whole result by this column
     * @param order how it is sorted now, as {@code aria-sort} says it
     */
    public record Heading(String text, boolean isNumber, String sortHref, String order) {}

    /**
     * A value.
     *
     * @param kind the cell's class in the style sheet
     * @param opens the id of an element that a click shows
     */
    public record Cell(String text, String kind, String href, String opens) {
        public boolean isPlain() {
            return href.isEmpty() && opens.isEmpty();
        }
    }

    public record Line(List<Cell> cells) {}

    public interface Speller {
        String spell(String column, @Nullable Object value);
    }

    /** Says where a cell leads. */
    public interface Linker {
        Linker NONE = (row, column) -> "";

        /** Returns an address, or nothing. */
        String href(Row row, String column);
    }

    public static Sheet of(String label, Grid grid, Predicate<String> isShown, Linker linker) {
        return of(label, grid, isShown, linker, Spelling::cell);
    }

    public static Sheet of(String label, Grid grid, Predicate<String> isShown, Linker linker, Speller speller) {
        List<Heading> header = grid.columns().stream()
                .filter(column -> isShown.test(column.name()))
                .map(column -> new Heading(column.name(), column.kind() == Rows.Kind.NUMBER, "", ""))
                .toList();
        List<Line> lines = new ArrayList<>();
        for (Row row : grid.rows()) {
            List<Cell> cells = new ArrayList<>();
            for (int i = 0; i < grid.columns().size(); i++) {
                Rows.Column column = grid.columns().get(i);
                if (isShown.test(column.name())) {
                    String text = speller.spell(column.name(), row.values().get(i));
                    String kind = column.kind() == Rows.Kind.NUMBER ? "n" : kindOf(text);
                    cells.add(new Cell(text, kind, text.isEmpty() ? "" : linker.href(row, column.name()), ""));
                }
            }
            lines.add(new Line(cells));
        }
        return new Sheet(TerminalText.escape(label), "", "", header, lines);
    }

    private static String kindOf(String text) {
        return text.length() > MEDIUM_TEXT ? "long" : text.length() > SHORT_TEXT ? "medium" : "";
    }

    /** Adds the chart, unless it would have nothing to compare: one row, or only zeros. */
    public Sheet withChart(@Nullable Chart wanted, Grid grid) {
        boolean isTelling = wanted != null
                && grid.rows().size() > 1
                && grid.rows().stream()
                        .flatMap(row -> wanted.values().stream().map(row::get))
                        .anyMatch(value -> value instanceof Number number && number.doubleValue() != 0);
        return isTelling ? new Sheet(label, new Gson().toJson(wanted), extent, header, lines) : this;
    }

    public Sheet withExtent(String words) {
        return new Sheet(label, chart, words, header, lines);
    }

    public Sheet withHeadings(Function<Heading, Heading> change) {
        return new Sheet(label, chart, extent, header.stream().map(change).toList(), lines);
    }

    /** Makes a button of the first cell of a line, which shows the element with this id. */
    public Sheet withOpener(int line, String id) {
        List<Cell> cells = new ArrayList<>(lines.get(line).cells());
        cells.set(0, new Cell(cells.get(0).text(), cells.get(0).kind(), "", id));
        List<Line> changed = new ArrayList<>(lines);
        changed.set(line, new Line(cells));
        return new Sheet(label, chart, extent, header, changed);
    }
}
