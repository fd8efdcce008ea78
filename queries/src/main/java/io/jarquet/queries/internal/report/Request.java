package io.jarquet.queries.internal.report;

import io.jarquet.schema.JarquetException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The reports to run, and how.
 *
 * @param parameters values for those reports that have a parameter of that name
 * @param limit the rows to keep of each report, where 0 is all; null leaves it to the report and {@code screenful}
 * @param screenful the most rows that suit the output when the user sets no limit, where 0 is all
 * @param keepsGoing whether a report that fails leaves its reason among the results, and does not end the run
 * @param gate set by {@link Gate#guard}
 */
public record Request(
        List<Report> reports,
        Selection selection,
        Map<String, String> parameters,
        @Nullable Integer limit,
        int screenful,
        boolean keepsGoing,
        @Nullable Gate gate) {

    public Request {
        for (String name : parameters.keySet()) {
            if (reports.stream().noneMatch(report -> report.hasParameter(name))) {
                List<String> known = reports.stream()
                        .flatMap(report -> report.parameters().stream())
                        .map(Report.Parameter::name)
                        .distinct()
                        .toList();
                throw new JarquetException("%s no parameter '%s' (%s)"
                        .formatted(
                                reports.size() == 1 ? reports.get(0).name() + " has" : "these reports have",
                                name,
                                known.isEmpty() ? "there is none" : "there is " + String.join(", ", known)));
            }
        }
    }

    public Request(
            List<Report> reports,
            Selection selection,
            Map<String, String> parameters,
            @Nullable Integer limit,
            int screenful,
            boolean keepsGoing) {
        this(reports, selection, parameters, limit, screenful, keepsGoing, null);
    }

    @Nullable
    Gate gateOf(Report report) {
        return gate != null && gate.guards(report) ? gate : null;
    }

    public Request withReports(List<Report> others) {
        return new Request(others, selection, parameters, limit, screenful, keepsGoing, gate);
    }

    /** Returns the rows to keep of a report, which is {@code Long.MAX_VALUE} for all. */
    public long rowsOf(Report report) {
        if (limit != null) {
            return orAll(limit);
        }
        // A distribution or a time line says little without its end.
        boolean isSeries = report.chart() != null && !report.chart().type().equals("bar");
        return Math.min(
                orAll(isSeries ? 20 * screenful : screenful), orAll(report.limit() == null ? 0 : report.limit()));
    }

    private static long orAll(int rows) {
        return rows == 0 ? Long.MAX_VALUE : rows;
    }
}
