package io.jarquet.web.internal.page;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Row;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The first sites of rankings whose whole detail would be most of the corpus, so that they have none. The index has the
 * references of each row side by side and in the order of their classes, so the first few cost little.
 */
final class Examples {
    /** For each report, the references behind one of its rows. */
    private static final Map<String, Function<Row, String>> REFERENCES = Map.of(
            "called-methods",
            row -> "FROM member_references WHERE kind = 'call' AND owner = %s AND name = %s AND descriptor = %s"
                    .formatted(literal(row.text("owner")), literal(row.text("name")), literal(row.text("descriptor"))),
            "annotations",
            row -> ofType("annotation", row.text("annotation")),
            "caught-exceptions",
            row -> ofType("catch", row.text("exception")));

    private Examples() {}

    private static String ofType(String kind, String name) {
        return """
                SELECT * RENAME (type_name AS owner), NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor
                FROM type_references WHERE kind = '%s' AND type_name = %s
                """.formatted(kind, literal(name.replace('.', '/')));
    }

    /** A user's copy of a report may count something else under the same name. */
    static boolean exist(Report report) {
        return REFERENCES.containsKey(report.name())
                && ReportLibrary.find(report.name())
                        .script()
                        .text()
                        .equals(report.script().text());
    }

    /** Returns at most {@code sites} for each row, from at most so many {@code classes}, each in one archive. */
    static List<Grid> of(Session session, Report report, List<Row> ranked, int classes, int sites) {
        Function<Row, String> references = REFERENCES.getOrDefault(report.name(), row -> "");
        session.run("CREATE TEMP TABLE example_classes AS "
                + IntStream.range(0, ranked.size())
                        .mapToObj(i -> "(SELECT *, %d AS ranked FROM (%s) LIMIT %d)"
                                .formatted(i, references.apply(ranked.get(i)), classes))
                        .collect(Collectors.joining(" UNION ALL ")));
        Grid all = Grid.of(session, """
                WITH examples AS (
                    SELECT *, '' AS api FROM example_classes JOIN class_homes USING (class_id)
                    QUALIFY archive_id = min(archive_id) OVER (PARTITION BY class_id))
                SELECT ranked, path, class_name, method, field, line, pc FROM list_sites('examples')
                """);
        var columns = all.columns().subList(1, all.columns().size());
        return IntStream.range(0, ranked.size())
                .mapToObj(i -> all.rows().stream()
                        .filter(row -> row.number("ranked") == i)
                        .limit(sites)
                        .map(row -> new Row(
                                columns, row.values().subList(1, row.values().size())))
                        .toList())
                .map(rows -> new Grid(columns, rows, rows.size()))
                .toList();
    }
}
