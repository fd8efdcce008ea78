package io.jarquet.web.internal.page;

import io.jarquet.web.internal.view.Headline.Figure;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What {@code page.html} shows.
 *
 * @param scannedOn the day of the latest scan in UTC, or nothing
 * @param background what holds for every report: the selection, the JDK, and tables that were skipped
 */
record Page(
        String title,
        String scannedOn,
        String version,
        List<Findings.Finding> findings,
        List<Figure> figures,
        List<Prose> background,
        List<Section> sections) {

    /** Some reports. Those of a brief section have no rows, and take a line each. */
    record Section(String title, boolean isBrief, List<Article> articles) {}

    /** Takes the row of {@code headline.sql}. */
    static List<Figure> figures(Row totals) {
        List<Figure> figures = new ArrayList<>(List.of(Figure.of(totals.number("archives"), "archive", "archives")));
        if (totals.number("libraries") > 0) {
            figures.add(Figure.of(totals.number("libraries"), "library", "libraries"));
        }
        long classes = totals.number("classes");
        long entries = totals.number("class_entries");
        figures.add(Figure.of(classes, "distinct class", "distinct classes"));
        if (entries > classes) {
            figures.add(new Figure(
                    String.format(Locale.ROOT, "%.1f%%", 100 - 100.0 * classes / entries),
                    "of class files are copies"));
        }
        figures.add(Figure.of(totals.number("methods"), "method", "methods"));
        figures.add(Figure.of(totals.number("instructions"), "instruction", "instructions"));
        return figures;
    }
}
