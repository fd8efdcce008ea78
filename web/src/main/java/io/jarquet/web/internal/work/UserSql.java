package io.jarquet.web.internal.work;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.queries.internal.report.Coverage;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script from the console in a DuckDB of its own, on half of the cores. So it can neither take the pages' memory,
 * nor change their settings or tables.
 */
public final class UserSql {
    /** Without a bound, a runaway query would fill the disk. */
    public static final int MOST_ROWS = 1_000_000;

    private UserSql() {}

    public static Stored run(Commit commit, Script script) {
        Statement wanted = script.result();
        if (wanted == null) {
            throw new JarquetException(
                    "No statement returns rows. Each run starts afresh, so end the script with a query.");
        }
        try (Database database = commit.settings().open();
                Session session = database.session(null)) {
            session.run("SET threads = " + Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
            script.statements().subList(0, script.statements().indexOf(wanted)).forEach(session::run);
            Stored stored = wanted.isQuery()
                    ? Stored.of(commit, session, bounded(wanted)).cutTo(MOST_ROWS)
                    : fromJava(commit, session, wanted);
            return stored.with(
                    List.of(
                            session.usesJdk() ? database.jdk().describe() : "",
                            Objects.requireNonNullElse(Coverage.describeMissed(session.missedTables()), "")),
                    "");
        }
    }

    /** Blank lines in front keep the statement's line numbers in a message. */
    private static Statement bounded(Statement query) {
        String lines = "\n".repeat(query.firstLine() - 1);
        return Script.parse(lines + "FROM (" + query.sql() + ") LIMIT " + (MOST_ROWS + 1), null)
                .statements()
                .get(0);
    }

    /** A plan is a drawing in one value, and gets a row for each line. */
    private static Stored fromJava(Commit commit, Session session, Statement statement) {
        try (Cursor cursor = session.open(statement, Cursor.Nested.AS_TEXT, List.of())) {
            if (!statement.isExplain()) {
                return Stored.of(commit, cursor);
            }
            List<List<@Nullable Object>> lines = new ArrayList<>();
            for (List<@Nullable Object> plan : cursor.toList()) {
                String.valueOf(plan.get(plan.size() - 1)).lines().forEach(line -> lines.add(List.of(line)));
            }
            return Stored.of(commit, Rows.of(List.of(new Rows.Column("plan", Rows.Kind.TEXT)), lines));
        }
    }
}
