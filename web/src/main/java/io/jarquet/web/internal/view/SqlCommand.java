package io.jarquet.web.internal.view;

import static io.jarquet.models.internal.sql.SqlText.identifier;
import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.queries.internal.render.ShellText;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Since;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The command line that gives a report's rows again: {@code jarquet sql} with its selection, JDK and parameters. */
public final class SqlCommand {
    private final Report report;
    private final String options;
    private final Map<String, String> assignments = new HashMap<>();

    /** Takes the session in which the report ran, which knows the types of its parameters. */
    public SqlCommand(Database database, Request request, Outcome.Answer answer, Session session) {
        report = answer.report();
        answer.parameters().forEach((name, value) -> {
            if (request.parameters().containsKey(name)) {
                String type = Grid.of(session, "SELECT typeof(getvariable(" + literal(name) + ")) AS type")
                        .rows()
                        .get(0)
                        .text("type");
                assignments.put(name, "SET VARIABLE " + identifier(name) + " = " + literal(value) + "::" + type);
            }
        });
        StringBuilder words = new StringBuilder(ShellText.path(
                database.address().local() == null ? database.address().toString() : datasetName(database)));
        request.selection().only().forEach(pattern -> words.append(" --only=").append(ShellText.word(pattern)));
        words.append(request.selection().latest() ? " --latest" : "");
        Since since = request.selection().since();
        words.append(since == null ? "" : " --since " + ShellText.word(since.text()));
        Path jdk = database.jdk().namedHome();
        if (jdk != null && answer.usesJdk()) {
            words.append(" --jdk ").append(ShellText.word(jdk.toString()));
        }
        options = words.toString();
    }

    /** Returns the name of the dataset's folder; the rest of its path is the user's own business. */
    public static String datasetName(Database database) {
        return database.address().lastName();
    }

    /**
     * Returns the command, or nothing if the report names models or tables that a user's SQL cannot. The SQL is a quoted
     * here-document, in which a shell expands nothing.
     *
     * @param rows how many the command should give; {@code Long.MAX_VALUE} for all
     */
    public String text(long rows) {
        if (report.script().statements().stream().anyMatch(Statement::isOwn) || report.input() != null) {
            return "";
        }
        String sql = sql(rows);
        String end = "SQL";
        while (sql.lines().anyMatch(end::equals)) {
            end += "_";
        }
        return "jarquet sql " + options + " - <<'" + end + "'\n" + sql + end + "\n";
    }

    private String sql(long rows) {
        boolean isCut = rows != Long.MAX_VALUE;
        StringBuilder sql = new StringBuilder();
        if (isCut && report.readsRowsWanted()) {
            sql.append("SET VARIABLE rows_wanted = ").append(rows).append(";\n\n");
        }
        Map<String, String> unset = new HashMap<>(assignments);
        String source = report.script().text();
        List<Statement> statements = report.script().statements();
        int read = report.script().opening().length();
        for (Statement statement : statements) {
            // The last statement of a report in detail is not in its text.
            int start = statement.tokens().get(0).start();
            if (start >= read) {
                String before = source.substring(read, start).replaceFirst("^\\s*;[ \\t]*\\r?\\n?", "");
                sql.append(before.replace("\r\n", "\n"));
                read = start + statement.sql().length();
            }
            String text = Objects.requireNonNullElse(unset.remove(statement.variableThatItSets()), statement.sql());
            if (isCut && statement.equals(statements.get(statements.size() - 1))) {
                text = "FROM (\n" + text + "\n) LIMIT " + rows;
            }
            sql.append(text).append(";\n");
        }
        return sql.toString();
    }
}
