package io.jarquet.queries.internal.linkage;

import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.queries.internal.report.Report;
import java.util.List;

/**
 * The report of what fails when a class path is linked.
 *
 * @param replacements releases to swap in, of which only the new problems are wanted
 * @param isReachable whether to keep only what the application's own code can reach
 * @param isDetail whether each class and target has a row, or only each cause
 */
public record Check(Source source, List<Coordinates> replacements, boolean isReachable, boolean isDetail) {
    private static final String COUNTS = "A row is one cause, with an example; --detail lists each class and target.";
    private static final String MARKS =
            "A problem is marked guarded inside a handler for its error, and optional or provided if its archive says so.";

    private static final String KEEP_OLD = "CREATE TEMP TABLE old_findings AS FROM findings WHERE is_reached;\n";

    /** A problem that a handler used to catch is new too. A duplicate's target is a path, which the swap may change. */
    private static final String DROP_OLD = """
            DELETE FROM findings f USING old_findings o
            WHERE o.problem = f.problem AND o.class_name IS NOT DISTINCT FROM f.class_name AND o.is_guarded <= f.is_guarded
                AND (o.target IS NOT DISTINCT FROM f.target OR f.problem = 'duplicate_class')
                AND f.problem NOT IN ('unknown', 'unreadable');
            """;

    public Report report(Database database) {
        StringBuilder sql = new StringBuilder("SET VARIABLE is_reachable = " + isReachable + ";\n");
        try (Session session = database.session(null)) {
            Chains chains = new Chains(session);
            sql.append(findings(chains.find(source, List.of())));
            if (!replacements.isEmpty()) {
                sql.append(KEEP_OLD)
                        .append(findings(chains.find(source, replacements)))
                        .append(DROP_OLD);
            }
        }
        String question = replacements.isEmpty()
                ? "What fails when the JVM links " + source + "?"
                : "What would "
                        + replacements.stream().map(Coordinates::toString).collect(joining(" and "))
                        + " newly break in " + source + "?";
        Report report =
                Steps.report("check", question, isDetail ? MARKS : COUNTS + " " + MARKS, sql + Steps.of("summary"));
        return isDetail ? report.inDetail() : report;
    }

    private String findings(Chain chain) {
        return chain.sql()
                + Steps.of(
                        "link",
                        "code",
                        "supertypes",
                        "methods",
                        "values",
                        isReachable ? "reachable" : "everything",
                        "problems");
    }
}
