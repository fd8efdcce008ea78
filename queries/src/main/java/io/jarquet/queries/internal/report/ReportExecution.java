package io.jarquet.queries.internal.report;

import static io.jarquet.models.internal.sql.SqlText.identifier;
import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs one report's statements, with the user's values in place of the defaults that they set. */
final class ReportExecution {
    private final Session session;
    private final Report report;
    private final Request request;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private boolean hasInput;

    ReportExecution(Session session, Report report, Request request) {
        this.session = session;
        this.report = report;
        this.request = request;
    }

    Outcome.Answer storeAs(String table) {
        // One row more than is wanted tells whether the list is cut.
        long wanted = request.rowsOf(report);
        Gate gate = request.gateOf(report);
        // A gate must see every row, since it may leave out any of them.
        long worked = gate != null || wanted == Long.MAX_VALUE ? Long.MAX_VALUE : wanted + 1;
        if (worked != Long.MAX_VALUE) {
            session.run("SET VARIABLE rows_wanted = " + worked);
        }

        List<Statement> statements = report.statementsToRun();
        for (Statement statement : statements.subList(0, statements.size() - 1)) {
            prepareInput();
            session.run(statement);
            String variable = statement.variableThatItSets();
            if (variable != null && report.hasParameter(variable) && !parameters.containsKey(variable)) {
                settle(variable);
            }
        }
        prepareInput();
        session.store(statements.get(statements.size() - 1), worked, table);
        String accepted = gate == null ? null : gate.judge(session, table);
        checkChart(table);
        long stored = Long.parseLong(value("SELECT count(*) FROM " + table));
        long rows = Math.min(stored, wanted);
        Statement query = Script.parse("FROM " + table + " LIMIT " + rows, null)
                .statements()
                .get(0);
        String remark = value("coalesce(getvariable('remark')::VARCHAR, '')");
        String gaps = FlowGaps.describe(session);
        remark = remark.isEmpty() ? gaps.strip() : remark + gaps;
        remark = accepted == null ? remark : (remark + " " + accepted).strip();
        return new Outcome.Answer(
                report,
                parameters,
                query,
                rows,
                stored > rows,
                remark.isEmpty() ? null : remark,
                session.usesJdk(),
                List.copyOf(session.missedTables()));
    }

    /** Makes the report's input, as soon as all its parameters have their values. */
    private void prepareInput() {
        if (!hasInput
                && report.input() != null
                && parameters.size() == report.parameters().size()) {
            hasInput = true;
            report.input().accept(session);
        }
    }

    /** Gives the variable the user's value, if there is one, in the type of its default. */
    private void settle(String name) {
        String variable = "getvariable(" + literal(name) + ")";
        String given = request.parameters().get(name);
        if (given != null) {
            String type = value("typeof(" + variable + ")");
            // A default of 0.5 is a DECIMAL(2,1), to which 0.25 must not be rounded; nor 1.5 to an integer.
            String cast = "TRY_CAST(%s AS %s)"
                    .formatted(
                            literal(given),
                            type.startsWith("DECIMAL") ? "DOUBLE" : type.contains("NULL") ? "VARCHAR" : type);
            boolean isInteger = type.matches(".*INT(EGER)?");
            if ((isInteger && !given.strip().matches("[-+]?[\\d_]+"))
                    || value(cast + " IS NULL").equals("true")) {
                throw new JarquetException("%s: the parameter %s takes %s, such as %s, and '%s' is not one"
                        .formatted(
                                report.name(),
                                name,
                                isInteger ? "a whole number" : "a " + type,
                                value(variable),
                                given));
            }
            session.run("SET VARIABLE " + identifier(name) + " = " + cast);
        }
        parameters.put(name, value(variable));
    }

    private void checkChart(String table) {
        Chart chart = report.chart();
        if (chart == null) {
            return;
        }
        try (Cursor cursor = session.open("FROM " + table + " LIMIT 0")) {
            List<String> columns =
                    cursor.columns().stream().map(Rows.Column::name).toList();
            for (String name : chart.columns()) {
                if (!columns.contains(name)) {
                    throw new JarquetException("%s: the chart names the column %s, but the result has %s"
                            .formatted(report.name(), name, String.join(", ", columns)));
                } else if (chart.values().contains(name)
                        && !cursor.columns().contains(new Rows.Column(name, Rows.Kind.NUMBER))) {
                    throw new JarquetException(report.name() + ": the chart draws " + name + ", which is not a number");
                }
            }
        }
    }

    private String value(String expression) {
        try (Cursor cursor = session.open("SELECT coalesce((" + expression + ")::VARCHAR, 'NULL')")) {
            return String.valueOf(Objects.requireNonNull(cursor.next()).get(0));
        }
    }
}
