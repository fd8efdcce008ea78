package io.jarquet.web.internal.page;

import com.google.gson.Gson;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.render.TerminalText;
import io.jarquet.queries.internal.render.Values;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One report as {@code article.html} shows it. A text that does not apply is empty.
 *
 * @param chart the report's chart as JSON; the script takes its values from the table
 * @param parameters each as {@code name=value}, with its meaning
 */
record Article(
        Report report,
        String failure,
        String chart,
        List<Cell> header,
        List<Line> lines,
        String cut,
        List<String> parameters) {
    /** A string constant may have 65,535 characters, and a page is not the place to read it. */
    private static final int MAX_CELL_CHARS = 300;

    /** Numbers that name something, such as the year 2004, get no separators. */
    private static final Pattern NAMING_NUMBER = Pattern.compile("(.*_)?(year|version|release|index|id|pc|line)");

    private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)(?=(\\d{3})+$)");

    /** A kind is the cell's class in the style sheet: {@code n} for a number, or nothing. */
    record Cell(String text, String kind) {}

    record Line(List<Cell> cells) {}

    static Article of(Outcome outcome, Session session) {
        Report report = outcome.report();
        if (!(outcome instanceof Outcome.Answer answer)) {
            return new Article(report, ((Outcome.Failure) outcome).reason(), "", List.of(), List.of(), "", List.of());
        }
        try (Cursor cursor = session.open(answer.query().sql())) {
            List<Rows.Column> columns = cursor.columns();
            List<Line> lines = new ArrayList<>();
            for (var row = cursor.next(); row != null; row = cursor.next()) {
                List<Cell> cells = new ArrayList<>();
                for (int i = 0; i < columns.size(); i++) {
                    cells.add(new Cell(text(row.get(i), columns.get(i)), kind(columns.get(i))));
                }
                lines.add(new Line(cells));
            }
            return new Article(
                    report,
                    "",
                    report.chart() == null || lines.isEmpty() ? "" : new Gson().toJson(report.chart()),
                    columns.stream()
                            .map(column -> new Cell(column.name(), kind(column)))
                            .toList(),
                    lines,
                    Objects.requireNonNullElse(answer.describeCut(), ""),
                    report.parameters().stream()
                            .map(parameter -> "%s=%s. %s"
                                    .formatted(
                                            parameter.name(),
                                            answer.parameters().get(parameter.name()),
                                            parameter.description()))
                            .toList());
        }
    }

    boolean hasRows() {
        return !lines.isEmpty();
    }

    boolean isEmpty() {
        return lines.isEmpty() && failure.isEmpty();
    }

    private static String kind(Rows.Column column) {
        return column.kind() == Rows.Kind.NUMBER ? "n" : "";
    }

    private static String text(@Nullable Object value, Rows.Column column) {
        if (value == null) {
            return "";
        }
        String text = Values.text(value);
        if (value instanceof Number && !NAMING_NUMBER.matcher(column.name()).matches()) {
            int point = text.contains(".") ? text.indexOf('.') : text.length();
            return THOUSANDS.matcher(text.substring(0, point)).replaceAll(",") + text.substring(point);
        }
        int length = text.codePointCount(0, text.length());
        if (length > MAX_CELL_CHARS) {
            text = text.substring(0, text.offsetByCodePoints(0, MAX_CELL_CHARS)) + "… (" + length + " characters)";
        }
        return TerminalText.escape(text);
    }
}
