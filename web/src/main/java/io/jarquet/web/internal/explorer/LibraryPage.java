package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.queries.internal.report.Chart;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Jobs.Work;
import io.jarquet.web.internal.work.Upgrades;
import java.util.List;

/** A library's versions over time, and what broke between them. */
final class LibraryPage {
    private LibraryPage() {}

    static View of(Commit commit, Address address) {
        String library = address.get("name").strip();
        // One archive stands for each version: the plain jar, and one on disk before a nested copy.
        String versions = """
                SELECT version, built, classes, size_bytes, java_release, count(*) OVER (PARTITION BY version) AS archives, library
                FROM explorer.shelf WHERE library = %s
                QUALIFY row_number() OVER (PARTITION BY version ORDER BY classes = 0, is_nested, preference) = 1
                ORDER BY age DESC
                """.formatted(literal(library));
        List<Row> rows = commit.query(versions);
        if (rows.isEmpty()) {
            throw new NotFound("library", library);
        }
        String latest = rows.get(rows.size() - 1).text("version");
        View view = new View("Library", library);
        view.fact("Latest", latest, Links.release(library + ":" + latest));
        view.fact(
                "Reports",
                List.of(
                        new View.Link(
                                "Who uses its API",
                                ReportPage.address("api-usage")
                                        .with("p.library", library)
                                        .toString()),
                        new View.Link(
                                "Every report on it alone",
                                Address.of("/reports").with("only", library).toString())));
        view.add(Panel.quick("versions", "Versions", versions))
                .hiding("library")
                .rowsOfAPage(100)
                .chart(new Chart("column", false, List.of("classes"), List.of("version"), null, false));
        if (rows.size() > 1) {
            view.add(breaks(commit, library));
        }
        return view;
    }

    private static Panel breaks(Commit commit, String library) {
        return Panel.slow(
                        "breaks",
                        "What broke between them",
                        Work.of(() -> Upgrades.of(commit, library), "upgrades", library))
                .hiding("library")
                .note(
                        "Each release beside the one before it in the corpus. A count leads to the changes and their users."
                                + " The last three columns count what could not be judged.")
                .ifEmpty("The corpus has no two releases of it with classes.")
                .links((row, column) -> !Links.isCount(row, column)
                        ? ""
                        : DiffPage.address(
                                        library + ":" + row.text("old_version"),
                                        library + ":" + row.text("new_version"))
                                .withUnlessEmpty("breaking", column.endsWith("breaks") ? "1" : "")
                                .toString());
    }
}
