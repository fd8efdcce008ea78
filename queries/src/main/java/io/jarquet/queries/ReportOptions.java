package io.jarquet.queries;

import io.jarquet.queries.internal.report.Gate;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Review;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.queries.internal.report.Since;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The options of {@code jarquet report}. An instance never changes: each method returns a new one. */
public final class ReportOptions {
    private final Selection selection;
    private final Map<String, String> parameters;
    private final @Nullable Integer limit;
    private final @Nullable Review review;
    private final @Nullable Path baseline;

    private ReportOptions(
            Selection selection,
            Map<String, String> parameters,
            @Nullable Integer limit,
            @Nullable Review review,
            @Nullable Path baseline) {
        this.selection = selection;
        this.parameters = parameters;
        this.limit = limit;
        this.review = review;
        this.baseline = baseline;
    }

    /** Returns the options for the whole corpus, with the report's own parameters and limit. */
    public static ReportOptions defaults() {
        return new ReportOptions(new Selection(List.of(), false), Map.of(), null, null, null);
    }

    /**
     * Keeps the archives that match one of these {@code GROUP[:ARTIFACT[:VERSION]]}, where {@code *} is any text and the
     * version may be a Maven range.
     */
    public ReportOptions only(String... coordinates) {
        return new ReportOptions(
                new Selection(List.of(coordinates), selection.latest(), selection.since()),
                parameters,
                limit,
                review,
                baseline);
    }

    /** Keeps the highest version of each library, and the archives without coordinates. */
    public ReportOptions latest() {
        return new ReportOptions(
                new Selection(selection.only(), true, selection.since()), parameters, limit, review, baseline);
    }

    /** Keeps the archives that arrived after a scan, by its number or as {@code previous}, or since a date or time. */
    public ReportOptions since(String scanOrDate) {
        return new ReportOptions(
                new Selection(selection.only(), selection.latest(), new Since(scanOrDate)),
                parameters,
                limit,
                review,
                baseline);
    }

    /** Leaves out the rows that are in a file: an earlier result, as CSV or JSON. All others are kept, unless a limit is set. */
    public ReportOptions baseline(Path file) {
        return new ReportOptions(selection, parameters, limit, review, file);
    }

    /** Keeps the first rows; 0 keeps all. */
    public ReportOptions limit(int rows) {
        if (rows < 0) {
            throw new IllegalArgumentException("a negative limit: " + rows);
        }
        return new ReportOptions(selection, parameters, rows, review, baseline);
    }

    /** Sets one of the report's parameters. */
    public ReportOptions param(String name, Object value) {
        Map<String, String> changed = new HashMap<>(parameters);
        changed.put(name, value.toString());
        return new ReportOptions(selection, changed, limit, review, baseline);
    }

    /** Asks for the rows behind the report's figures, which not every report has. */
    public ReportOptions detail() {
        return new ReportOptions(selection, parameters, limit, review(), baseline);
    }

    /** Asks for some sites of the detail. A seed draws the same ones from any scan of the same jars. */
    public ReportOptions sample(int sites, long seed) {
        return with(new Review(new Review.Sample(sites, seed, false), review().context()));
    }

    /** Like {@link #sample}, but draws that many sites from each library. */
    public ReportOptions samplePerLibrary(int sites, long seed) {
        return with(new Review(new Review.Sample(sites, seed, true), review().context()));
    }

    /** Asks for the detail with a last column {@code context}: each site's instruction, and so many on each side. */
    public ReportOptions context(int instructions) {
        return with(new Review(review().sample(), instructions));
    }

    private Review review() {
        return review == null ? Review.WHOLE : review;
    }

    private ReportOptions with(Review changed) {
        return new ReportOptions(selection, parameters, limit, changed, baseline);
    }

    Request request(Report report) {
        return new Gate(false, baseline)
                .guard(new Request(
                        List.of(review == null ? report : report.inDetail(review)),
                        selection,
                        parameters,
                        limit,
                        0,
                        false));
    }

    boolean isDetail() {
        return review != null;
    }

    /** Returns the request for a report that has chosen its archives and its detail itself. */
    Request wholeRequest(Report report) {
        if (!selection.equals(defaults().selection)) {
            throw new IllegalArgumentException(
                    "a class path says which archives are meant, so the options cannot select any");
        }
        return new Gate(false, baseline).guard(new Request(List.of(report), selection, parameters, limit, 0, false));
    }
}
