package io.jarquet.dataset.internal.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A view or macro that is built on the tables: one file in the resource folder {@code definitions}. The file opens with
 * a comment that describes it in Markdown. There, a line {@code * name: text} describes a column of a view, and a
 * line {@code example: expression => result} shows a macro at work.
 *
 * @param signature a macro's name and parameters, such as {@code return_type(descriptor)}; a view's name
 * @param columns the description of each of a view's columns, in order
 * @param examples the result, as DuckDB prints it, of each example expression
 * @param sql the whole file
 */
public record Definition(
        Kind kind,
        String name,
        String signature,
        String description,
        Map<String, String> columns,
        Map<String, String> examples,
        String sql) {
    private static final Pattern CREATE =
            Pattern.compile("^CREATE OR REPLACE TEMP (VIEW|MACRO) ((\\w+)(?:\\(.*?\\))?) AS", Pattern.MULTILINE);
    private static final Pattern COLUMN = Pattern.compile("\\* (\\w+): (.*)");
    private static final Pattern EXAMPLE = Pattern.compile("example: (.*) => (.*)");

    public enum Kind {
        VIEW,
        MACRO
    }

    /** Returns the views and macros that users are offered, by name. */
    public static List<Definition> all() {
        return withHelpers().stream()
                .filter(definition -> !definition.name.startsWith("jarquet_"))
                .toList();
    }

    /** Includes those named {@code jarquet_*}, which only serve the others and may change. */
    static List<Definition> withHelpers() {
        return SqlResources.read(Definition.class, "definitions").values().stream()
                .map(Definition::parse)
                .toList();
    }

    private static Definition parse(String sql) {
        Matcher create = CREATE.matcher(sql);
        if (!create.find()) {
            throw new IllegalArgumentException("defines no view or macro: " + sql);
        }
        StringBuilder description = new StringBuilder();
        Map<String, String> columns = new LinkedHashMap<>();
        Map<String, String> examples = new LinkedHashMap<>();
        for (String comment : sql.substring(0, create.start()).lines().toList()) {
            String line = comment.substring("--".length()).strip();
            Matcher column = COLUMN.matcher(line);
            Matcher example = EXAMPLE.matcher(line);
            if (column.matches()) {
                columns.put(column.group(1), column.group(2));
            } else if (example.matches()) {
                examples.put(example.group(1), example.group(2));
            } else {
                description.append(line).append(' ');
            }
        }
        return new Definition(
                Kind.valueOf(create.group(1)),
                create.group(3),
                create.group(2),
                description.toString().strip(),
                columns,
                examples,
                sql);
    }
}
