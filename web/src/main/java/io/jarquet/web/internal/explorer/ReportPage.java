package io.jarquet.web.internal.explorer;

import static java.util.stream.Collectors.joining;

import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.view.Templates;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Reports;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A built-in report with its form, whose parameters are {@code p.NAME}; and the list of reports. */
final class ReportPage {
    static final String PATH = "/report/";

    /** Reports are found only here, and the parameter of an input is a file. So no address can name one. */
    private static final List<Report> LISTED = ReportLibrary.all().stream()
            .filter(report -> report.input() == null)
            .toList();

    /** The reports on who uses the subject of a page. */
    private static final List<Report> UNLISTED = Stream.of("class-users", "member-users", "string-users")
            .map(name -> ReportLibrary.parse(name, Templates.text("explorer/" + name + ".sql")))
            .toList();

    /** A ranking with a long tail gets these until the reader sorts it, downloads it or pages beyond them. */
    private static final int FIRST_ROWS = 1000;

    /** A distribution is charted whole. */
    private static final int ROWS_OF_A_SERIES = 500;

    private ReportPage() {}

    static Address address(String report) {
        return Address.of(PATH + report);
    }

    static View list(Address address) {
        View view = new View("Questions", "Reports");
        Question.addSelectionFields(view, address);
        view.groups.addAll(groups(report -> true, address));
        return view;
    }

    /** Lists reports by section. Their links keep the selection of an address. */
    static List<View.Group> groups(Predicate<Report> isWanted, Address address) {
        Map<String, List<View.Entry>> sections = new LinkedHashMap<>();
        LISTED.stream()
                .filter(isWanted)
                .forEach(report -> sections.computeIfAbsent(report.section(), title -> new ArrayList<>())
                        .add(new View.Entry(
                                new Prose(report.question()),
                                address(report.name())
                                        .withUnlessEmpty("only", address.get("only"))
                                        .withUnlessEmpty("latest", address.get("latest"))
                                        .toString())));
        return sections.entrySet().stream()
                .map(section -> new View.Group(section.getKey(), section.getValue()))
                .toList();
    }

    static View of(Commit commit, Address address) {
        Report report = find(address.path().substring(PATH.length()));
        View view = new View("Report " + report.name(), report.question());
        view.isTitleProse = true;
        view.notes.addAll(Prose.of(List.of(report.counts())));
        Question question = question(commit, report, address);
        if (report.hasDetail() && question.addsDetail(view, address)) {
            parameters(address).forEach((name, value) -> view.fact(name, Spelling.cell(name, value)));
            return view;
        }
        for (Report.Parameter parameter : report.parameters()) {
            view.field(
                    address,
                    "p." + parameter.name(),
                    parameter.name(),
                    parameter.description() + defaultOf(report, parameter));
        }
        Question.addSelectionFields(view, address);
        boolean isSeries = report.chart() != null && !report.chart().type().equals("bar");
        int rowsOfAPage = isSeries ? ROWS_OF_A_SERIES : Question.ROWS_OF_A_PAGE;
        Paging paging = Paging.of(address, Question.PANEL);
        boolean needsAll = !report.readsRowsWanted()
                || address.has("format")
                || !paging.sort().isEmpty()
                || (long) paging.page() * rowsOfAPage > FIRST_ROWS;
        Panel panel = view.add(question.answer(needsAll ? 0 : FIRST_ROWS))
                .rowsOfAPage(rowsOfAPage)
                .chart(report.chart());
        if (report.hasDetail()) {
            question.withDetail(panel);
        } else {
            panel.links(new Links(commit.holders())::subjectOfCount);
        }
        return view;
    }

    /** Returns a panel of one of the {@link #UNLISTED} reports, with a quick query that stands in for it, or null. */
    static Panel users(Commit commit, String name, Map<String, String> parameters, @Nullable String standIn) {
        Report report = find(name);
        Address address = address(name);
        for (Report.Parameter parameter : report.parameters()) {
            address = address.with("p." + parameter.name(), parameters.getOrDefault(parameter.name(), ""));
        }
        Question question = question(commit, report, address);
        return question.withDetail(new Panel("users", "Who uses it", standIn, question.rows(0)))
                .chart(report.chart())
                .rowsOfAPage(10)
                .note(report.counts())
                .ifEmpty("No use was found.")
                .action("Choose archives", question.address());
    }

    private static Question question(Commit commit, Report report, Address address) {
        Reports reports = new Reports(commit, report, Question.selection(address), parameters(address));
        return Question.of(address, () -> reports);
    }

    private static Report find(String name) {
        return Stream.concat(LISTED.stream(), UNLISTED.stream())
                .filter(report -> report.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new NotFound("report", name));
    }

    /** An empty field leaves a parameter at its default. */
    private static Map<String, String> parameters(Address address) {
        Map<String, String> parameters = new TreeMap<>(address.below("p."));
        parameters.values().removeIf(String::isEmpty);
        return parameters;
    }

    private static String defaultOf(Report report, Report.Parameter parameter) {
        return report.script().statements().stream()
                .filter(statement -> Objects.equals(statement.variableThatItSets(), parameter.name()))
                .map(statement ->
                        statement.sql().replaceFirst("(?s)[^=]*=\\s*", "").replaceFirst("(?s)^'(.*)'$", "$1"))
                .limit(1)
                .filter(value -> !value.isEmpty())
                .map(value -> " (default: `" + value + "`)")
                .collect(joining());
    }
}
