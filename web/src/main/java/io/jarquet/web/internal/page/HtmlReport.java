package io.jarquet.web.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.queries.internal.output.OutputFile;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.version.Version;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Headline;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.SqlCommand;
import io.jarquet.web.internal.view.Templates;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs reports and writes them as one page. */
public final class HtmlReport {
    /** The rows of each report that a page holds unless the user sets a limit. */
    public static final int ROWS = 100;

    /** A page is sent by mail. Unless the user sets a limit, its tables are shortened until it is smaller than this. */
    private static final int MAX_BYTES = 5_000_000;

    private final Database database;
    private final Request request;
    private final Consumer<String> warnings;

    /** Each report as it is run, with the rows that the page shows of it. */
    private final IdentityHashMap<Report, Long> kept = new IdentityHashMap<>();

    private final Map<Outcome, Reading> readings = Collections.synchronizedMap(new IdentityHashMap<>());

    private HtmlReport(Database database, Request request, Consumer<String> warnings) {
        this.database = database;
        this.request = request;
        this.warnings = warnings;
    }

    /** Writes every report on the whole dataset. {@link OutputFile#check} tells beforehand whether the file will do. */
    public static void write(Database database, Path file, Consumer<String> warnings) {
        Request request = new Request(ReportLibrary.all(), new Selection(List.of(), false), Map.of(), null, ROWS, true);
        OutputFile.write(database.address().local(), file, out -> write(database, request, out, warnings));
    }

    /** A report that fails, where the request allows that, shows its reason on the page and gives a warning. */
    public static void write(Database database, Request request, OutputStream out, Consumer<String> warnings)
            throws IOException {
        out.write(new HtmlReport(database, request, warnings).make());
    }

    private byte[] make() {
        List<Report> reports = new ArrayList<>();
        for (Report report : request.reports()) {
            if (isRun(report)) {
                // The page says how many rows a list has, so all are stored unless that would be slow.
                long rows = request.rowsOf(report);
                Report whole = report.withLimit(report.readsRowsWanted() && rows != Long.MAX_VALUE ? (int) rows : 0);
                kept.put(whole, rows);
                reports.add(whole);
            }
        }
        reports.add(ReportLibrary.parse("headline.sql", Templates.text("page/headline.sql")));
        Request all = new Request(
                reports, request.selection(), request.parameters(), null, 0, request.keepsGoing(), request.gate());
        try (ReportRun run = ReportRun.of(database, all, (session, answer) -> {
            Long rows = kept.get(answer.report());
            if (rows != null) {
                readings.put(answer, Reading.of(database, request, answer, rows, session, warnings));
            }
        })) {
            return fitted(run);
        }
    }

    /** A request keeps going when the user named no report. */
    private boolean isRun(Report report) {
        return report.isOnPage() || !request.keepsGoing();
    }

    private byte[] fitted(ReportRun run) {
        List<Outcome> outcomes = run.outcomes().subList(0, run.outcomes().size() - 1);
        Outcome headline = run.outcomes().get(outcomes.size());
        if (headline instanceof Outcome.Failure failure) {
            // It reads only the tables that every dataset has, so the dataset is damaged.
            throw new JarquetException(failure.reason());
        }
        Map<String, Reading> byName = new HashMap<>();
        int longest = 0;
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Failure failure) {
                warnings.accept("the report " + failure.report().name() + " is not available: " + failure.reason());
            } else {
                byName.put(outcome.report().name(), readingOf(outcome));
                longest = Math.max(longest, readingOf(outcome).rows().rows().size());
            }
        }
        List<Findings.Finding> findings = Findings.of(run, byName);
        List<Headline.Figure> figures = Page.figures(
                Grid.of(run.session(), ((Outcome.Answer) headline).query().sql())
                        .rows()
                        .get(0));
        for (int rows = longest; ; rows /= 2) {
            byte[] html = render(new Page(
                    SqlCommand.datasetName(database),
                    Headline.scannedOn(database.dataset()),
                    Version.current(),
                    findings,
                    figures,
                    Prose.of(Stream.concat(run.background().stream(), Stream.of(run.describeCorpus()))
                            .toList()),
                    sections(outcomes, rows)));
            if (html.length < MAX_BYTES || request.limit() != null || rows <= 1) {
                return html;
            }
        }
    }

    private List<Page.Section> sections(List<Outcome> outcomes, int mostRows) {
        Map<String, List<Article>> answered = new LinkedHashMap<>();
        List<Article> empty = new ArrayList<>();
        List<Article> unanswered = new ArrayList<>();
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Failure failure) {
                unanswered.add(Article.failed(failure.report(), "Not available: " + failure.reason()));
                continue;
            }
            Article article = Article.of(readingOf(outcome), mostRows);
            (article.hasRows()
                            ? answered.computeIfAbsent(outcome.report().section(), title -> new ArrayList<>())
                            : empty)
                    .add(article);
        }
        List<Page.Section> sections = new ArrayList<>();
        answered.forEach((title, articles) -> sections.add(new Page.Section(title, false, articles)));
        sections.add(new Page.Section("Nothing was found", true, empty));
        sections.add(new Page.Section("Could not be answered", true, unanswered));
        sections.add(new Page.Section(
                "Run only when named",
                true,
                request.reports().stream()
                        .filter(report -> !isRun(report))
                        .map(report -> Article.failed(
                                report,
                                "It needs an argument, or takes long: `jarquet report DATASET " + report.name() + "`."))
                        .toList()));
        sections.removeIf(section -> section.articles().isEmpty());
        return sections;
    }

    private Reading readingOf(Outcome answer) {
        return Objects.requireNonNull(readings.get(answer));
    }

    private static byte[] render(Page page) {
        String script = Templates.chartLibrary() + "\n" + Templates.text("view/charts.js")
                + Templates.text("view/controls.js") + Templates.text("page/page.js");
        String style = Templates.text("view/base.css") + Templates.text("page/page.css");
        return Templates.compile("page/page")
                .execute(Map.of("page", page, "style", style, "script", script, "hash", sha256(script)))
                .getBytes(UTF_8);
    }

    private static String sha256(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform has SHA-256", e);
        }
    }
}
