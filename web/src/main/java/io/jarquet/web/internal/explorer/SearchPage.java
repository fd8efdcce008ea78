package io.jarquet.web.internal.explorer;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import java.util.Locale;
import java.util.Map;

/** Everything whose name holds the text {@code q}, in any case; and the page of one string. */
final class SearchPage {
    private static final int ROWS = 10;

    private SearchPage() {}

    static View of(Commit commit, Address address) {
        String typed = address.get("q").strip();
        View view = new View("Search", typed.isEmpty() ? "Search" : Spelling.text(typed));
        if (typed.isEmpty()) {
            view.notes.add(new Prose("Type a part of a library, a class, a member or a string, as in `Thread#stop`."));
            return view;
        }
        String lower = typed.toLowerCase(Locale.ROOT);
        view.add(HomePage.libraries("contains(lower(coalesce(release, holder)), " + literal(lower) + ")"))
                .rowsOfAPage(ROWS);
        view.add(Panel.slow("classes", "Classes", commit, """
                        SELECT name AS class_name, constants AS named_by_classes FROM class_names
                        WHERE name NOT LIKE '[%%' AND contains(lower(key), %1$s)
                        ORDER BY NOT ends_with('.' || lower(key), '.' || %1$s), constants DESC, name
                        """.formatted(literal(Suggestions.keyOf(typed)))))
                .rowsOfAPage(ROWS)
                .links(new Links(commit.holders())::subjectOfCount)
                .eager();
        view.add(Panel.slow("members", "Members", commit, members(typed)))
                .note("Those that a class declares, or that code names with it.")
                .rowsOfAPage(ROWS)
                .links(new Links(commit.holders())::subjectOfCount);
        view.add(Panel.slow("strings", "Strings", commit, """
                        SELECT text, count(*) AS classes FROM string_references WHERE contains(lower(text), %s)
                        GROUP BY text ORDER BY text <> %s, classes DESC, text
                        """.formatted(literal(lower), literal(typed))))
                .rowsOfAPage(ROWS)
                .links(new Links(commit.holders())::subjectOfCount);
        view.groups.addAll(ReportPage.groups(
                report -> (report.name() + " " + report.question())
                        .toLowerCase(Locale.ROOT)
                        .contains(lower),
                address));
        return view;
    }

    private static String members(String typed) {
        String start = typed;
        String isOwner = "true";
        for (Suggestions.Member member : Suggestions.memberIn(typed)) {
            start = member.start();
            isOwner = "owner IN (" + Suggestions.classesEndingWith(member.owner()) + ")";
        }
        return """
                WITH
                declared AS (
                    SELECT c.name AS owner, m.name
                    FROM (
                        SELECT class_id, name FROM methods WHERE %1$s UNION ALL SELECT class_id, name FROM fields WHERE %1$s) m
                    JOIN classes c USING (class_id))
                SELECT owner, name, sum(sites)::BIGINT AS direct_sites
                FROM (SELECT owner, name, sites * (kind <> 'mention')::INTEGER AS sites FROM pool_references WHERE %1$s
                    UNION ALL SELECT *, 0 FROM declared)
                WHERE %2$s
                GROUP BY owner, name ORDER BY name <> %3$s, direct_sites DESC, owner, name
                """.formatted(
                "contains(lower(name), " + literal(start.toLowerCase(Locale.ROOT)) + ")", isOwner, literal(start));
    }

    static View string(Commit commit, Address address) {
        String text = address.get("text");
        View view = new View("String", '"' + Spelling.text(text) + '"');
        view.add(ReportPage.users(commit, "string-users", Map.of("text", text), null))
                .eager();
        return view;
    }
}
