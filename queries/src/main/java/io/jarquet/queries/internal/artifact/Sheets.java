package io.jarquet.queries.internal.artifact;

import static io.jarquet.models.internal.sql.SqlText.literal;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.made.PomRows;
import io.jarquet.maven.internal.coordinates.Gav;
import io.jarquet.models.internal.sql.SqlResources;
import io.jarquet.queries.internal.artifact.Sheet.Line;
import io.jarquet.queries.internal.artifact.Sheet.Section;
import io.jarquet.queries.internal.deps.Deps;
import io.jarquet.queries.internal.mirror.Coordinates;
import io.jarquet.queries.internal.render.ShellText;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link Sheet}. Its figures come from the questions that give them in full, so the two always agree. */
public final class Sheets {
    private static final List<String> JDK_REPORTS =
            List.of("jdk-internals", "removed-jdk-api", "deprecated-for-removal");

    /** The columns of a section's query: a line's name and text, and the release that it names. */
    private static final String LINKED = """
            SELECT name, text, k.group_id, k.artifact_id, k.version
            FROM (SELECT *, row_number() OVER () AS place FROM (%s)) l
            LEFT JOIN known_releases k USING (group_id, artifact_id, version)
            ORDER BY place
            """;

    private final Database database;
    private final Session session;
    private final Gav release;

    private Sheets(Database database, Session session, Gav release) {
        this.database = database;
        this.session = session;
        this.release = release;
    }

    /** Returns whether what was given to {@code show} means a release. A class may have a colon in its name too. */
    public static boolean isMeant(Database database, String text) {
        if (!Coordinates.isWellFormed(text)) {
            return false;
        }
        try (Session session = database.session(null)) {
            if (Coordinates.parse(text).find(session) != null) {
                return true;
            }
            try (Cursor named = session.open(
                    "SELECT 1 FROM classes WHERE name = " + literal(text.strip().replace('.', '/')) + " LIMIT 1")) {
                return named.next() == null;
            }
        }
    }

    /** Takes {@code GROUP:ARTIFACT[:VERSION]}, and throws with what is near if the dataset has no such release. */
    public static Sheet of(Database database, String coordinates) {
        try (Session session = database.session(null)) {
            return new Sheets(database, session, Coordinates.parse(coordinates).settle(session)).sheet();
        }
    }

    private Sheet sheet() {
        session.run("SET VARIABLE g = %s; SET VARIABLE a = %s; SET VARIABLE v = %s"
                .formatted(literal(release.groupId()), literal(release.artifactId()), literal(release.version())));
        session.run(SqlResources.text(Sheets.class, "sections.sql"));
        Coordinates exact = new Coordinates(release.library(), release.version());
        String word = ShellText.word(release.toString());
        return new Sheet(
                release,
                List.of(
                        section("POM", "pom_lines", "", null),
                        section("Files", "file_lines", "The dataset has no archive of it.", null),
                        answered("Dependencies", Deps.of(database, exact), "dependencies.sql", "deps DATASET " + word),
                        answered(
                                "Dependents",
                                Deps.reverse(exact),
                                "dependents.sql",
                                "deps DATASET " + word + " --reverse"),
                        section(
                                "Components",
                                "component_lines",
                                "No other library was found in it.",
                                "report DATASET components --only " + word),
                        jdkFindings(),
                        section(
                                "Other versions",
                                "version_lines",
                                "The dataset has none.",
                                "report DATASET components --param how=is --only "
                                        + ShellText.word(release.library().toString()))));
    }

    private Section section(String title, String view, String ifEmpty, @Nullable String command) {
        List<Line> lines = lines("FROM " + view);
        return new Section(title, lines.isEmpty() ? ifEmpty : "", lines, command);
    }

    private Section answered(String title, Report report, String file, String command) {
        try (ReportRun run = run(List.of(report), List.of())) {
            if (run.outcomes().get(0) instanceof Outcome.Answer answer) {

                return new Section(
                        title, Objects.requireNonNullElse(answer.remark(), ""), lines(answer, file), command);
            }
            return new Section(
                    title, "Not known: " + ((Outcome.Failure) run.outcomes().get(0)).reason() + ".", List.of(), null);
        }
    }

    private Section jdkFindings() {
        if (lines("FROM file_lines").isEmpty()) {
            return new Section("JDK findings", "There are no classes to judge.", List.of(), null);
        }
        List<Line> lines = new ArrayList<>();
        try (ReportRun run = run(JDK_REPORTS.stream().map(ReportLibrary::find).toList(), List.of(release.toString()))) {
            for (Outcome outcome : run.outcomes()) {
                String text = outcome instanceof Outcome.Failure failure ? "not known: " + failure.reason() : "";
                if (outcome instanceof Outcome.Answer answer) {

                    text = lines(answer, "findings.sql").get(0).text();
                }
                lines.add(new Line(outcome.report().name(), text, null));
            }
        }
        return new Section(
                "JDK findings",
                database.jdk().describe(),
                lines,
                "report DATASET NAME --detail --only " + ShellText.word(release.toString()));
    }

    private ReportRun run(List<Report> reports, List<String> only) {
        return ReportRun.of(database, new Request(reports, new Selection(only, false), Map.of(), 0, 0, true));
    }

    private List<Line> lines(Outcome.Answer answer, String file) {
        session.run("CREATE OR REPLACE TEMP VIEW answer AS " + answer.query().sql());
        return lines(SqlResources.text(Sheets.class, file));
    }

    private List<Line> lines(String query) {
        List<Line> lines = new ArrayList<>();
        try (Cursor rows = session.open(LINKED.formatted(query))) {
            rows.forEach(row -> lines.add(new Line(
                    Objects.toString(row.get(0), ""),
                    Objects.toString(row.get(1), ""),
                    row.get(2) == null ? null : PomRows.gav(row.subList(2, 5)))));
        }
        return lines;
    }
}
