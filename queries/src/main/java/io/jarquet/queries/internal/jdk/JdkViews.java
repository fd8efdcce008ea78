package io.jarquet.queries.internal.jdk;

import io.jarquet.dataset.internal.views.SqlResources;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The views, macros and working tables that rest on a JDK: the files {@code NAME.sql} in the resource folder
 * {@code views}. Each is made only when DuckDB finds it missing, so a column that shares its name costs nothing.
 */
public final class JdkViews {
    private static final Pattern MISSING =
            Pattern.compile("Catalog Error: [\\w ]+ with name \"?(\\w+)\"? does not exist");
    private static final Pattern WORD_OR_COMMENT = Pattern.compile("^\\s*--.*|\\w+", Pattern.MULTILINE);

    private final Map<String, String> statements = new LinkedHashMap<>();

    public JdkViews() {
        SqlResources.read(JdkViews.class, "views")
                .forEach((file, sql) -> statements.put(file.substring(0, file.length() - ".sql".length()), sql));
    }

    /** Returns the one of these that DuckDB's message says is missing, if any. */
    public @Nullable String missingIn(String message) {
        Matcher missing = MISSING.matcher(message);
        String name = missing.find() ? missing.group(1).toLowerCase(Locale.ROOT) : null;
        return statements.containsKey(name) ? name : null;
    }

    /** Returns {@code name} after all that it is built on. */
    public Set<String> withParts(String name) {
        Set<String> ordered = new LinkedHashSet<>();
        for (Matcher words = WORD_OR_COMMENT.matcher(sql(name)); words.find(); ) {
            String word = words.group();
            if (!word.equals(name) && statements.containsKey(word) && !ordered.contains(word)) {
                ordered.addAll(withParts(word));
            }
        }
        ordered.add(name);
        return ordered;
    }

    public String sql(String name) {
        return statements.getOrDefault(name, "");
    }
}
