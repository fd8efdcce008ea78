package io.jarquet.web.internal.explorer;

import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.artifact.Sheet;
import io.jarquet.queries.internal.artifact.Sheets;
import io.jarquet.queries.internal.deps.Deps;
import io.jarquet.queries.internal.linkage.Check;
import io.jarquet.queries.internal.linkage.Source;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.web.internal.view.Drill;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Jobs.Work;
import io.jarquet.web.internal.work.Reports;
import io.jarquet.web.internal.work.Stored;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code show}, {@code deps} and {@code check} say of the release {@code id}: as panels of its page, and as pages. */
final class ReleasePages {
    static final String CHECK = "/check";
    static final String DEPENDENTS = "/dependents";

    /** The lines of these sections of the sheet are the tree and the page of dependents. */
    private static final Set<String> SHOWN_ELSEWHERE = Set.of("Dependencies", "Dependents");

    private static final String CAUSES =
            "What fails when the JVM links it, with the dependencies of its POM if it has coordinates. A row is one cause, with an example.";

    private ReleasePages() {}

    static void addPanels(View view, Commit commit, String release) {
        view.add(Panel.slow("about", "About this release", Work.of(() -> sheet(commit, release), "sheet", release)))
                .rowsOfAPage(100)
                .hiding("release")
                .links((row, column) -> linkOfSheet(row, column, release));
        Work tree = Work.of(
                () -> new Reports(commit, Deps.of(commit.database(), Coordinates.parse(release))).rows(0),
                "deps",
                release);
        view.add(Panel.slow("dependencies", "Dependencies", tree))
                .style(Panel.Style.TREE)
                .ifEmpty("")
                .rowsOfAPage(Integer.MAX_VALUE)
                .action("Who depends on it", Address.of(DEPENDENTS).with("id", release));
    }

    /** Takes {@code id} and a release, or {@code paths} and a glob of paths in the dataset. */
    static Panel linkage(Commit commit, String parameter, String value) {
        Question check = check(commit, Address.of(CHECK).with(parameter, value));
        return causes(check, Panel.slow("check", "Linkage", check.rows(0))).action("Try an upgrade", check.address());
    }

    static View checkPage(Commit commit, Address address) {
        Question check = check(commit, address);
        View view = new View(
                "Linkage", "What fails when the JVM links " + address.get(address.has("paths") ? "paths" : "id") + "?");
        if (!check.addsDetail(view, address)) {
            if (address.has("paths")) {
                view.field(address, "paths", "Class path", "A glob of paths in the dataset");
            } else {
                view.field(address, "id", "Artifact", "`GROUP:ARTIFACT:VERSION`");
            }
            view.field(
                    address, "replace", "Replace", "Releases to swap in. Only the problems that they add are listed.");
            view.checkbox(address, "reachable", "Only what its own code can reach");
            view.add(causes(check, check.answer(0)));
        }
        return view;
    }

    static View dependentsPage(Commit commit, Address address) {
        Coordinates coordinates = Coordinates.parse(address.get("id"));
        var selection = Question.selection(address);
        View view = new View("Dependents", "Who ends up with " + coordinates + "?");
        view.field(address, "id", "Library", "`GROUP:ARTIFACT[:VERSION]`");
        Question.addSelectionFields(view, address);
        view.add(Question.of(address, () -> new Reports(commit, Deps.reverse(coordinates), selection, Map.of()))
                        .answer(0))
                .note(
                        "Releases with which a project gets it, after mediation and exclusions. via is the chain in between.");
        return view;
    }

    private static Question check(Commit commit, Address address) {
        Check check = new Check(
                address.has("paths")
                        ? new Source.Globs(List.of(address.get("paths")))
                        : new Source.Artifact(Coordinates.parse(address.get("id"))),
                Arrays.stream(address.get("replace").split("[\\s,]+"))
                        .filter(text -> !text.isEmpty())
                        .map(Coordinates::parse)
                        .toList(),
                !address.get("reachable").isEmpty(),
                false);
        return Question.of(address, () -> new Reports(commit, check.report(commit.database())));
    }

    /** The class and the target of a row are an example, so they are no part of its key. */
    private static Panel causes(Question check, Panel panel) {
        return check.withDetail(panel, row -> {
                    Map<String, @Nullable String> key = Drill.keyOf(row);
                    key.keySet().retainAll(List.of("problem", "path", "mark"));
                    return key;
                })
                .note(CAUSES)
                .ifEmpty("No problem was found.");
    }

    private static Stored sheet(Commit commit, String release) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Sheet.Section section : Sheets.of(commit.database(), release).sections()) {
            if (!section.summary().isEmpty()) {
                rows.add(Arrays.asList(section.title(), null, Prose.withSingulars(section.summary()), null));
            }
            if (!SHOWN_ELSEWHERE.contains(section.title())) {
                section.lines()
                        .forEach(line -> rows.add(Arrays.asList(
                                section.title(), line.name(), line.text(), Objects.toString(line.link(), null))));
            }
        }
        return Stored.of(
                commit,
                Rows.of(
                        Stream.of("subject", "item", "says", "release")
                                .map(name -> new Rows.Column(name, Rows.Kind.TEXT))
                                .toList(),
                        rows));
    }

    private static String linkOfSheet(Row row, String column, String release) {
        String subject = row.text("subject");
        if (column.equals("item") && row.has("release")) {
            return Links.release(row.text("release")).toString();
        } else if (column.equals("item") && subject.equals("JDK findings")) {
            return ReportPage.address(row.text("item"))
                    .with("only", release)
                    .with("detail", 1)
                    .toString();
        }
        return column.equals("subject") && subject.equals("Dependents")
                ? Address.of(DEPENDENTS).with("id", release).toString()
                : "";
    }
}
