package io.jarquet.web.internal.page;

import static io.jarquet.web.internal.view.Spelling.count;

import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Headline;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Says in plain words what the reports found. A finding whose report is not on the page is left out. */
final class Findings {
    /** What the libraries that a report ranks use, where {@code %s} is the JDK's release. */
    private static final List<Map.Entry<String, String>> JDK_RISKS = List.of(
            Map.entry("removed-jdk-api", "classes or members that Java %s no longer has"),
            Map.entry("jdk-internals", "the JDK's internal classes, which Java %s may hide or lack"),
            Map.entry("deprecated-for-removal", "API that Java %s marks for removal"));

    private final ReportRun run;
    private final Map<String, Reading> readings;
    private final List<Finding> found = new ArrayList<>();

    /**
     * A sentence.
     *
     * @param report the name of the report that backs it, or nothing
     */
    record Finding(String text, String report, boolean isWarning) {}

    private Findings(ReportRun run, Map<String, Reading> readings) {
        this.run = run;
        this.readings = readings;
    }

    /** Takes what was read of each report that answered, by its name. */
    static List<Finding> of(ReportRun run, Map<String, Reading> readings) {
        Findings findings = new Findings(run, readings);
        String unread = Headline.unread(run.coverage());
        if (!unread.isEmpty()) {
            findings.found.add(new Finding(unread, readings.containsKey("errors") ? "errors" : "", true));
        }
        findings.release();
        JDK_RISKS.forEach(risk -> findings.jdkRisk(risk.getKey(), risk.getValue()));
        if (unread.isEmpty()) {
            findings.found.add(new Finding("Every archive and class file could be read.", "", false));
        }
        return findings.found;
    }

    private void release() {
        Reading reading = readings.get("release-reach");
        List<Row> rows = reading == null ? List.of() : wholeRows(reading.answer(), "*");
        if (rows.isEmpty() || !rows.get(0).has("percent_loadable")) {
            return;
        }
        String unit = rows.stream().anyMatch(row -> row.number("libraries") > 0) ? "libraries" : "archives";
        // Of equals the later release wins, since it runs both.
        Row commonest = rows.stream()
                .reduce((first, second) -> Collections.max(
                        List.of(second, first), Comparator.comparingLong((Row row) -> row.number(unit))))
                .orElseThrow();
        Row newest = rows.get(rows.size() - 1);
        String text = rows.size() == 1
                ? "Every archive with classes needs Java %s.".formatted(commonest.text("java_release"))
                : "Java %s is the release that the most %s need (%s), and it can load %s%% of the archives."
                        .formatted(
                                commonest.text("java_release"),
                                unit,
                                Spelling.number(commonest.number(unit)),
                                commonest.text("percent_loadable").replaceFirst("\\.0$", ""));
        if (!commonest.equals(newest)) {
            text += " To load them all takes Java " + newest.text("java_release") + ".";
        }
        found.add(new Finding(text, "release-reach", false));
    }

    private void jdkRisk(String report, String what) {
        Reading reading = readings.get(report);
        if (reading == null
                || reading.answer().isCut()
                || !reading.answer().usesJdk()
                || !reading.rows().names().containsAll(List.of("library", "sites"))) {
            return;
        }
        Row totals = wholeRows(reading.answer(), """
                count(*) FILTER (library IN (SELECT library FROM archive_libraries)) AS libraries,
                count(*) AS holders, (SELECT release FROM jdk_release) AS release
                """).get(0);
        long libraries = totals.number("libraries");
        long holders = totals.number("holders");
        String used = what.formatted(totals.text("release"));
        if (holders == 0) {
            found.add(new Finding("No code was found to use " + used + ".", report, false));
            return;
        }
        List<String> who = Stream.of(
                        count(libraries, "library", "libraries"),
                        count(holders - libraries, "archive", "archives") + " without coordinates")
                .filter(words -> !words.startsWith("0 "))
                .toList();
        String first = Spelling.text(reading.rows().rows().get(0).text("library"));
        found.add(new Finding(
                String.join(" and ", who)
                        + (holders == 1 ? " uses %s: %s." : " use %s; %s does so most.").formatted(used, first),
                report,
                false));
    }

    private List<Row> wholeRows(Outcome.Answer answer, String columns) {
        return Grid.of(
                        run.session(),
                        "SELECT " + columns + " FROM (" + answer.query().sql() + ")")
                .rows();
    }
}
