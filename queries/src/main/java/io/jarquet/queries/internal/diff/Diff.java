package io.jarquet.queries.internal.diff;

import static io.jarquet.models.internal.sql.SqlText.literal;

import com.google.gson.Gson;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.queries.internal.report.Coverage;
import io.jarquet.queries.internal.report.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The differences between two releases, which the session holds until this is closed. */
public final class Diff implements AutoCloseable {
    private final Session session;
    private final List<String> remarks = new ArrayList<>();

    private Diff(Session session) {
        this.session = session;
    }

    /** Returns whether this has the form {@code GROUP:ARTIFACT:VERSION[:CLASSIFIER][@SHA256]}. */
    public static boolean isCoordinates(String text) {
        return text.strip().matches("[^:@]+(:[^:@]+){2,3}(@\\p{XDigit}+)?");
    }

    /** Takes two texts for which {@link #isCoordinates} holds. */
    public static Diff between(Database database, String before, String after) {
        var diff = new Diff(database.session(null));
        try {
            diff.compare(Release.find(diff.session, before), Release.find(diff.session, after));
            diff.remarks.add(database.jdk().describe());
            diff.remarks.add(Coverage.measure(diff.session, database.dataset().manifest())
                    .describe());
            return diff;
        } catch (RuntimeException e) {
            diff.close();
            throw e;
        }
    }

    private void compare(Release before, Release after) {
        var was = new Api(session, before.archiveId());
        var is = new Api(session, after.archiveId());
        Set<String> unread = new TreeSet<>(Fetch.column(session, """
                SELECT regexp_replace(name[:-7], '^(WEB-INF/|BOOT-INF/)?classes/', '') FROM entries
                WHERE archive_id IN (%d, %d) AND class_id IS NULL AND release IS NULL AND name LIKE '%%.class'
                """.formatted(before.archiveId(), after.archiveId())));
        List<Change> changes = Comparison.between(was, is).stream()
                .filter(change -> !unread.contains(change.className()))
                .toList();
        session.run("SET VARIABLE before = %d; SET VARIABLE after = %d; SET VARIABLE changes = %s"
                .formatted(before.archiveId(), after.archiveId(), literal(new Gson().toJson(changes))));
        session.run(sql("changes.sql"));

        remarks.add(Fetch.column(session, sql("totals.sql")).get(0));
        remark("Left out, because they could not be read in one of the archives: ", unread);
        Set<String> missing = new TreeSet<>(was.missing());
        missing.addAll(is.missing());
        remark("A member that moved to a supertype that the corpus lacks is listed as removed. It lacks ", missing);
    }

    private void remark(String words, Set<String> names) {
        if (!names.isEmpty()) {
            remarks.add(words + Names.few(names) + ".");
        }
    }

    /** Returns the session in which to run {@link #query}. */
    public Session session() {
        return session;
    }

    /** Returns the query for a row per change or, in detail, for a row per class that uses what changed. */
    public Statement query(boolean isDetail) {
        return Script.own(sql(isDetail ? "users.sql" : "summary.sql"))
                .statements()
                .get(0);
    }

    /** Returns the totals, and what makes them uncertain. */
    public List<String> remarks() {
        return remarks;
    }

    private static String sql(String file) {
        return SqlResources.text(Diff.class, "steps/" + file);
    }

    @Override
    public void close() {
        session.close();
    }
}
