package io.jarquet.web.internal.explorer;

import io.jarquet.web.internal.view.Headline;
import io.jarquet.web.internal.view.Headline.Figure;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.SqlCommand;
import io.jarquet.web.internal.work.Commit;
import java.util.List;

/** The corpus at a glance, with its libraries. */
final class HomePage {
    private HomePage() {}

    static View of(Commit commit) {
        String day = Headline.scannedOn(commit.database().dataset());
        View view = new View(
                day.isEmpty() ? "Corpus" : "Corpus, scanned on " + day, SqlCommand.datasetName(commit.database()));
        String unread = Headline.unread(commit.coverage());
        view.warnings.addAll(Prose.of(List.of(
                unread,
                commit.isIndexed()
                        ? ""
                        : "The dataset has no current index, so pages are slow. `jarquet index` makes one.")));
        if (commit.coverage().errors() > 0) {
            view.fact("Faults", "What could not be read", "/report/errors");
        }
        var manifest = commit.database().dataset().manifest();
        long libraries = commit.query("SELECT count(DISTINCT library) AS n FROM explorer.shelf")
                .get(0)
                .number("n");
        view.figures.addAll(List.of(
                Figure.of(commit.coverage().archives(), "archive", "archives"),
                Figure.of(libraries, "library", "libraries"),
                Figure.of(manifest.rows("classes"), "distinct class", "distinct classes"),
                Figure.of(manifest.rows("methods"), "method", "methods")));
        view.add(libraries("true")).note("An archive without coordinates stands under its path.");
        return view;
    }

    /** Lists the libraries for which a condition on the shelf holds. */
    static Panel libraries(String condition) {
        return Panel.quick("libraries", "Libraries", """
                SELECT holder AS library, arg_min_null(version, preference) AS version, count(*) AS archives,
                    arg_min(classes, preference) AS classes, arg_min_null(java_release, preference) AS java_release,
                    arg_min_null(built, preference) AS built
                FROM explorer.shelf WHERE %s GROUP BY holder ORDER BY archives DESC, library
                """.formatted(condition));
    }
}
