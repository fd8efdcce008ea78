package io.jarquet.web.internal.page;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.version.Version;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What {@code page.html} shows. The template escapes every value.
 *
 * @param title the name of the dataset's folder; the rest of its path is the user's own business
 * @param scannedOn the day of the latest scan in UTC, or nothing
 */
record Page(
        String title,
        String scannedOn,
        String version,
        List<Figure> figures,
        List<String> remarks,
        List<Section> sections) {

    record Figure(String value, String label) {}

    record Section(String title, List<Article> articles) {}

    static Page of(Dataset dataset, ReportRun run, Outcome headline, List<Outcome> outcomes) {
        Map<String, List<Article>> articles = new LinkedHashMap<>();
        for (Outcome outcome : outcomes) {
            articles.computeIfAbsent(outcome.report().section(), section -> new ArrayList<>())
                    .add(Article.of(outcome, run.session()));
        }
        String scannedOn = dataset.manifest().history().stream()
                .filter(entry -> entry.command().equals("scan"))
                .map(entry -> entry.committedAt().replaceFirst("T.*", ""))
                .reduce("", (first, second) -> second);
        return new Page(
                Objects.toString(dataset.folder().toAbsolutePath().normalize().getFileName(), "corpus"),
                scannedOn,
                Version.current(),
                figures(headline, run),
                run.remarks(),
                articles.entrySet().stream()
                        .map(section -> new Section(section.getKey(), section.getValue()))
                        .toList());
    }

    /** The headline is one row, whose columns are named as the figures are labelled. */
    private static List<Figure> figures(Outcome headline, ReportRun run) {
        if (headline instanceof Outcome.Failure failure) {
            // It reads only the tables that every dataset has, so the dataset is damaged.
            throw new JarquetException(failure.reason());
        }
        try (Cursor cursor =
                run.session().open(((Outcome.Answer) headline).query().sql())) {
            var values = Objects.requireNonNull(cursor.next());
            List<Figure> figures = new ArrayList<>();
            for (int i = 0; i < values.size(); i++) {
                Object value = values.get(i);
                if (value != null) {
                    figures.add(
                            new Figure(value.toString(), cursor.columns().get(i).name()));
                }
            }
            return figures;
        }
    }
}
