package io.jarquet.queries.internal.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How to draw a report's rows, as in {@code stacked column classes by year per java_release}.
 *
 * @param type {@code bar} (horizontal), {@code column} or {@code line}
 * @param values the columns to draw, each a series
 * @param labels the columns that together name a bar or a point
 * @param series a column whose values each make a series of the one column in {@code values}
 * @param isPercent whether the values are percentages, because the header or the names of their columns say so
 */
public record Chart(
        String type,
        boolean isStacked,
        List<String> values,
        List<String> labels,
        @Nullable String series,
        boolean isPercent) {
    static final String GRAMMAR =
            "[stacked] bar|column|line VALUE[, VALUE] by LABEL[, LABEL] [per SERIES] [in percent]";

    private static final Pattern FORM = Pattern.compile(
            "(stacked )?(bar|column|line) (\\w+(?:,\\w+)*+) by (\\w+(?:,\\w+)*+)(?: per (\\w+))?( in percent)?");

    /** Returns null if the text does not follow {@link #GRAMMAR}. */
    static @Nullable Chart parse(String text) {
        Matcher form = FORM.matcher(text.replaceAll("\\s+", " ").replaceAll(" ?, ?", ","));
        if (!form.matches() || (form.group(5) != null && form.group(3).contains(","))) {
            return null;
        }
        return new Chart(
                form.group(2),
                form.group(1) != null,
                List.of(form.group(3).split(",")),
                List.of(form.group(4).split(",")),
                form.group(5),
                form.group(6) != null
                        || Arrays.stream(form.group(3).split(",")).allMatch(name -> name.contains("percent")));
    }

    /** Returns every column that the chart names. */
    List<String> columns() {
        List<String> columns = new ArrayList<>(values);
        columns.addAll(labels);
        if (series != null) {
            columns.add(series);
        }
        return columns;
    }
}
