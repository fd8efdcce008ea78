package io.jarquet.queries.internal.diff;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.compatibility.Comparer;
import io.jarquet.catalog.internal.compatibility.Pair;
import io.jarquet.catalog.internal.compatibility.Source;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.queries.internal.report.Coverage;
import io.jarquet.queries.internal.report.Lanes;
import io.jarquet.queries.internal.report.Names;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Selected;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The differences between two releases and their users, which the database holds until this is closed. */
public final class Diff implements AutoCloseable {
    private static final String COUNTS =
            "A change breaks if some client could be broken by it, and a user if its own kind"
                    + " of use could. Users are matched by name, whichever version they were built for.";

    private static final String INPUTS = """
            CREATE TEMP VIEW pair AS FROM %1$s.pair;
            CREATE TEMP VIEW changes AS FROM %1$s.changes;
            CREATE TEMP VIEW all_hits AS FROM %1$s.hits;
            SET VARIABLE doubts = %2$s;
            SET VARIABLE only_breaking = %3$s;
            """;

    private final Database database;
    private final Selected store;
    private final String question;
    private final Set<String> missedTables = new TreeSet<>();
    private final List<String> doubts = new ArrayList<>();

    private Diff(Database database, String question) {
        this.database = database;
        this.question = question;
        store = Selected.of(database, new Selection(List.of(), false));
    }

    /** Returns what is wrong with the form of a release's name, or null. */
    public static @Nullable String fault(String release) {
        return release.strip().matches("[^:@]+(:[^:@]+){2,3}(@\\p{XDigit}+)?")
                ? null
                : "'" + release + "' is not GROUP:ARTIFACT:VERSION[:CLASSIFIER]";
    }

    /** Takes two releases as {@code GROUP:ARTIFACT:VERSION[:CLASSIFIER][@SHA256]}. */
    public static Diff between(Database database, String before, String after) {
        for (String release : List.of(before, after)) {
            String fault = fault(release);
            if (fault != null) {
                throw new JarquetException(fault);
            }
        }
        Diff diff = new Diff(database, "What changed from " + before.strip() + " to " + after.strip() + "?");
        try (Session session = database.session(null);
                Session second = database.session(null)) {
            diff.work(session, second, new Pair(diff.find(session, before), diff.find(session, after)));
            diff.describeDoubts(session);
            return diff;
        } catch (RuntimeException e) {
            diff.close();
            throw e;
        }
    }

    private long find(Session session, String release) {
        String settled = Release.settle(session, release);
        if (!settled.equals(release)) {
            doubts.add(release + " is taken as " + settled + ".");
        }
        return Release.find(session, settled).archiveId();
    }

    /** DuckDB plans a statement on one core, and Java compares on one. So two sessions work side by side. */
    private void work(Session first, Session second, Pair pair) {
        first.run(inStore("""
                CREATE TABLE %1$s.changes AS FROM change_columns;
                CREATE TABLE %1$s.hits (new_id BIGINT, place INTEGER, archive_id BIGINT, class_id BIGINT, class_name VARCHAR,
                    how VARCHAR, breaks_binary BOOLEAN, breaks_source BOOLEAN)"""));
        String users = inStore(
                "INSERT INTO %1$s.hits FROM change_hits('%1$s.changes') WHERE EXISTS (FROM %1$s.changes WHERE role = 'used')");
        String heirs = inStore(
                "INSERT INTO %1$s.hits FROM change_heirs('%1$s.changes') WHERE EXISTS (FROM %1$s.changes WHERE role = 'abstract')");
        String requirements = inStore("CREATE TABLE %s.pair AS WITH ids(old_id, new_id) AS (VALUES (") + pair.oldId()
                + ", " + pair.newId() + ")) FROM java_requirements('ids')";
        sideBySide(() -> compare(first, pair), () -> {
            second.run(requirements);
            second.expect(users);
        });
        sideBySide(() -> first.run(heirs), () -> second.run(users));
        missedTables.addAll(first.missedTables());
        missedTables.addAll(second.missedTables());
    }

    private static void sideBySide(Runnable one, Runnable other) {
        Lanes.run(2, lane -> (lane == 0 ? one : other).run());
    }

    private void compare(Session session, Pair pair) {
        Source source = (statement, reader) -> {
            try (Cursor cursor = session.open(statement)) {
                reader.accept(cursor);
            }
        };
        session.append(store.schema(), "changes", rows -> Comparer.compare(source, List.of(pair), rows));
    }

    private void describeDoubts(Session session) {
        List<List<String>> rows = Fetch.rows(
                session,
                inStore("SELECT role, concat_ws('#', class_name, name) FROM %s.changes WHERE place = 0 ORDER BY ALL"));
        for (Map.Entry<String, String> kind : List.of(
                Map.entry("unread", "Left out, because they could not be read in one of the archives: "),
                Map.entry(
                        "missing",
                        "A member that moved to a supertype that the corpus lacks is listed as removed. It lacks "),
                Map.entry("unseen", "Now inherited from outside, so that `throws` and generics are not compared: "))) {
            List<String> names = rows.stream()
                    .filter(row -> row.get(0).equals(kind.getKey()))
                    .map(row -> row.get(1))
                    .distinct()
                    .toList();
            if (!names.isEmpty()) {
                doubts.add(kind.getValue() + Names.few(names) + ".");
            }
        }
        String missed = Coverage.describeMissed(missedTables);
        if (missed != null) {
            doubts.add(missed);
        }
        doubts.add(database.jdk().describe());
    }

    private String inStore(String sql) {
        return String.format(Locale.ROOT, sql, store.schema());
    }

    /**
     * Returns the report of a row for each change. Its detail has one for each class that uses a change, and a selection
     * narrows the users.
     */
    public Report report(boolean isOnlyBreaking) {
        String sql = INPUTS.formatted(store.schema(), literal(String.join(" ", doubts)), isOnlyBreaking)
                + SqlResources.text(Diff.class, "diff.sql");
        return new Report("diff", question, COUNTS, "", List.of(), null, null, false, true, Script.own(sql));
    }

    @Override
    public void close() {
        store.close();
    }
}
