package io.jarquet.web.internal.page;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.view.Drill;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.SqlCommand;
import java.util.List;
import java.util.function.Consumer;

/**
 * All that the page takes from the session of one report.
 *
 * @param sites for each of the first rows, the first places behind it
 */
record Reading(Outcome.Answer answer, Grid rows, List<Grid> sites, SqlCommand command) {
    /** Each class whose sites are found costs a row group of instructions, so there are few. */
    private static final int ROWS_THAT_OPEN = 5;

    private static final int CLASSES_OF_A_ROW = 3;
    private static final int SITES_OF_A_ROW = 5;

    static Reading of(
            Database database,
            Request request,
            Outcome.Answer answer,
            long kept,
            Session session,
            Consumer<String> warnings) {
        Grid rows = Grid.of(session, "FROM (" + answer.query().sql() + ") LIMIT " + Math.min(kept, answer.rows()));
        SqlCommand command = new SqlCommand(database, request, answer, session);
        List<Grid> sites = List.of();
        try {
            sites = sitesOf(answer.report(), rows.first(ROWS_THAT_OPEN).rows(), session);
        } catch (JarquetException e) {
            warnings.accept("the sites of " + answer.report().name() + " are not available: " + e.getMessage());
        }
        return new Reading(answer, rows, sites, command);
    }

    private static List<Grid> sitesOf(Report report, List<Row> ranked, Session session) {
        if (ranked.isEmpty() || report.isInDetail()) {
            return List.of();
        } else if (!report.hasDetail()) {
            return Examples.exist(report)
                    ? Examples.of(session, report, ranked, CLASSES_OF_A_ROW, SITES_OF_A_ROW)
                    : List.of();
        }
        return new Drill(session, report, ranked.stream().map(Drill::keyOf).toList())
                .samples(CLASSES_OF_A_ROW, SITES_OF_A_ROW);
    }
}
