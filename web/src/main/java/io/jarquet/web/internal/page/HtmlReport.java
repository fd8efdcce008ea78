package io.jarquet.web.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.queries.internal.output.OutputFile;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportLibrary;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Runs reports and writes them as one page. */
public final class HtmlReport {
    /** The rows of each report that a page holds unless the user sets a limit. */
    public static final int ROWS = 100;

    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";

    private HtmlReport() {}

    /** Writes every report on the whole dataset. {@link OutputFile#check} tells beforehand whether the file will do. */
    public static void write(Database database, Path file, Consumer<String> warnings) {
        Request request = new Request(ReportLibrary.all(), new Selection(List.of(), false), Map.of(), null, ROWS, true);
        OutputFile.write(database.dataset().folder(), file, out -> write(database, request, out, warnings));
    }

    /** A report that fails, where the request allows that, shows its reason on the page and gives a warning. */
    public static void write(Database database, Request request, OutputStream out, Consumer<String> warnings)
            throws IOException {
        List<Report> reports = new ArrayList<>(request.reports());
        // A request keeps going when the user named no report.
        reports.removeIf(report -> request.keepsGoing() && !report.isOnPage());
        reports.add(ReportLibrary.parse("headline.sql", resource("headline.sql")));
        Page page;
        try (ReportRun run = ReportRun.of(database, request.withReports(reports))) {
            List<Outcome> outcomes = run.outcomes().subList(0, reports.size() - 1);
            for (Outcome outcome : outcomes) {
                if (outcome instanceof Outcome.Failure failure) {
                    warnings.accept("the report " + failure.report().name() + " is not available: " + failure.reason());
                }
            }
            List<Outcome> shown = request.reports().stream()
                    .map(report -> reports.contains(report) ? outcomes.get(reports.indexOf(report)) : notRun(report))
                    .toList();
            page = Page.of(database.dataset(), run, run.outcomes().get(reports.size() - 1), shown);
        }
        // A browser hashes a script after it has made every line end a line feed.
        String script =
                (resource(ECHARTS) + "\n" + resource("tables.js") + resource("charts.js")).replace("\r\n", "\n");
        String html = Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(resource(name + ".html")))
                .compile(resource("page.html"))
                .execute(Map.of("page", page, "style", resource("page.css"), "script", script, "hash", sha256(script)));
        out.write(html.getBytes(UTF_8));
    }

    private static Outcome notRun(Report report) {
        return new Outcome.Failure(
                report, "it takes a while, so it runs only when named: jarquet report DATASET " + report.name());
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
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
