package io.jarquet.queries.internal.linkage;

import static io.jarquet.models.internal.sql.SqlText.literal;
import static java.util.stream.Collectors.joining;

import java.util.List;

/** Globs over the paths of archives. */
final class PathGlobs {
    private PathGlobs() {}

    /** Returns a query for the rows of {@code archives}, each once for each glob that it matches, with its {@code glob_index}. */
    static String query(List<String> globs) {
        List<String> patterns = globs.stream().map(PathGlobs::pattern).toList();
        // One expression sifts the archives. The others are spelt out, since DuckDB compiles only a constant just once.
        return """
                WITH sifted AS MATERIALIZED (
                    SELECT *, if(path = '.', root, rtrim(root, '/') || '/' || path) AS whole_path FROM archives WHERE %s
                )
                SELECT *, unnest(list_where(range(%d), [%s])) AS glob_index FROM sifted
                """.formatted(
                        test(String.join("|", patterns)),
                        globs.size(),
                        patterns.stream().map(PathGlobs::test).collect(joining(", ")));
    }

    private static String test(String pattern) {
        return "regexp_full_match(path, %1$s) OR regexp_full_match(whole_path, %1$s)"
                .formatted(literal("(?s)" + pattern));
    }

    /** A star is any text, but it does not lead into an archive: {@code *.jar} must not mean the jars in a jar. */
    private static String pattern(String glob) {
        StringBuilder pattern = new StringBuilder();
        String rest = glob.startsWith("./") ? glob.substring(2) : glob;
        while (!rest.isEmpty()) {
            int taken = rest.startsWith("**/") ? 3 : Character.charCount(rest.codePointAt(0));
            pattern.append(
                    switch (rest.substring(0, taken)) {
                        case "**/" -> "((?:[^!]|![^/])*/)?";
                        case "*" -> "(?:[^!]|![^/])*";
                        case "?" -> ".";
                        default -> "\\x{" + Integer.toHexString(rest.codePointAt(0)) + "}";
                    });
            rest = rest.substring(taken);
        }
        return pattern.toString();
    }
}
