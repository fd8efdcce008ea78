package io.jarquet.web.internal.work;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.compatibility.Comparer;
import io.jarquet.catalog.internal.compatibility.Pair;
import io.jarquet.catalog.internal.compatibility.Source;
import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.queries.internal.report.Selected;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.web.internal.view.Grid;
import java.util.List;

/** The rows of the view {@code upgrades} for one library. The view itself would compare every library of the corpus. */
public final class Upgrades {
    /** The comparer holds the releases of all its pairs in the heap. */
    private static final int PAIRS_AT_ONCE = 8;

    private Upgrades() {}

    public static Stored of(Commit commit, String library) {
        try (Selected store = Selected.of(commit.database(), new Selection(List.of(), false));
                Session session = store.newSession()) {
            String schema = store.schema();
            session.run("CREATE TABLE " + schema + ".changes AS FROM change_columns");
            session.run("CREATE TEMP TABLE pairs AS FROM release_pairs WHERE library = " + literal(library));
            List<Pair> pairs = Grid.of(session, "FROM pairs ORDER BY position").rows().stream()
                    .map(row -> new Pair(row.number("old_id"), row.number("new_id")))
                    .toList();
            Source source = (statement, reader) -> {
                try (Cursor cursor = session.open(statement)) {
                    reader.accept(cursor);
                }
            };
            for (int i = 0; i < pairs.size(); i += PAIRS_AT_ONCE) {
                List<Pair> some = pairs.subList(i, Math.min(pairs.size(), i + PAIRS_AT_ONCE));
                session.append(schema, "changes", rows -> Comparer.compare(source, some, rows));
            }
            return Stored.of(
                    commit,
                    session,
                    Script.own("""
                    SELECT u.* EXCLUDE (old_archive_id, archive_id)
                    FROM count_upgrades('pairs', '%s.changes') u JOIN pairs p ON p.new_id = u.archive_id ORDER BY position DESC
                    """.formatted(schema)).statements().get(0));
        }
    }
}
