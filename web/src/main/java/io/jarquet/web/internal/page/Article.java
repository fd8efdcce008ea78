package io.jarquet.web.internal.page;

import static java.util.stream.Collectors.joining;

import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.web.internal.view.Drill;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Sheet;
import io.jarquet.web.internal.view.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * One report as {@code article.html} shows it.
 *
 * @param sheets its table, or none if it has no rows
 * @param notes what follows the table: the report's remark, and its parameters
 * @param command gives the same rows in a shell; empty if there is none
 */
record Article(
        String name,
        Prose question,
        List<Prose> counts,
        List<Sheet> sheets,
        List<Sites> sites,
        List<Prose> notes,
        String command) {

    /** The first places behind one row of a ranking. */
    record Sites(String id, String title, Sheet sheet) {}

    static Article failed(Report report, String reason) {
        return new Article(
                report.name(),
                new Prose(report.question()),
                List.of(),
                List.of(),
                List.of(),
                Prose.of(List.of(reason)),
                "");
    }

    /** Shows at most {@code mostRows}, however many were read. */
    static Article of(Reading reading, int mostRows) {
        Outcome.Answer answer = reading.answer();
        Report report = answer.report();
        Grid grid = reading.rows().first(mostRows);
        int shown = grid.rows().size();
        boolean isCut = answer.isCut() || shown < answer.rows();
        Sheet sheet = Sheet.of("The rows of " + report.name(), grid, column -> true, Sheet.Linker.NONE)
                .withChart(report.chart(), grid);
        if (isCut) {
            sheet = sheet.withExtent((answer.isCut()
                            ? "The first " + Spelling.count(shown, "row", "rows") + " of a longer list."
                            : Spelling.number(shown) + " of " + Spelling.number(answer.rows()) + " rows.")
                    + " Sorting reorders only these.");
        }
        List<Sites> sites = new ArrayList<>();
        for (int i = 0; i < Math.min(shown, reading.sites().size()); i++) {
            if (!reading.sites().get(i).rows().isEmpty()) {
                sites.add(sites(
                        report.name() + ":" + i,
                        grid.rows().get(i),
                        reading.sites().get(i)));
                sheet = sheet.withOpener(i, report.name() + ":" + i);
            }
        }
        List<String> notes = new ArrayList<>(List.of(Objects.requireNonNullElse(answer.remark(), "")));
        for (Report.Parameter parameter : report.parameters()) {
            String value = answer.parameters().getOrDefault(parameter.name(), "");
            notes.add("Parameter `%s`%s. %s"
                    .formatted(
                            parameter.name(),
                            value.isEmpty() ? " is not set" : " is " + value,
                            parameter.description()));
        }
        return new Article(
                report.name(),
                new Prose(report.question()),
                Prose.of(List.of(report.counts())),
                shown == 0 ? List.of() : List.of(sheet),
                sites,
                Prose.of(notes),
                reading.command().text(isCut ? shown : Long.MAX_VALUE));
    }

    private static Sites sites(String id, Row ranked, Grid places) {
        String title = Drill.keyOf(ranked).keySet().stream()
                .filter(ranked::has)
                .map(column -> Spelling.cell(column, ranked.get(column)))
                .collect(joining(" · "));
        return new Sites(
                id,
                title,
                Sheet.of(
                        "The first sites of " + title,
                        places,
                        column -> !column.equals("library")
                                && places.rows().stream().anyMatch(row -> row.has(column)),
                        Sheet.Linker.NONE));
    }

    boolean hasRows() {
        return !sheets.isEmpty();
    }

    boolean hasSites() {
        return !sites.isEmpty();
    }
}
