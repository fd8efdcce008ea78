package io.jarquet.queries.internal.engine;

import static io.jarquet.dataset.internal.views.SqlText.literal;

import io.jarquet.queries.internal.jdk.JdkViews;
import java.util.LinkedHashMap;
import java.util.Map;

/** Those of the {@link JdkViews} that one session has turned out to need. */
public final class JdkAttachment {
    private static final String FACTS = "jarquet_jdk";
    private static final String LINES = "jarquet_lines";
    private static final String NO_LINES =
            "SELECT 0::BIGINT AS class_id, 0 AS method_index, 0 AS start_pc, 0 AS line WHERE false";

    private final Database database;
    private final Map<String, String> statements = new LinkedHashMap<>();

    JdkAttachment(Database database) {
        this.database = database;
    }

    public boolean isUsed() {
        return statements.containsKey(FACTS);
    }

    /** Adds what DuckDB's message says is missing, and returns whether there was something to add. */
    boolean supply(String message) {
        JdkViews views = database.jdkViews();
        String missing = views.missingIn(message);
        if (missing == null || statements.containsKey(missing)) {
            return false;
        }
        for (String name : views.withParts(missing)) {
            statements.computeIfAbsent(name, part -> preamble(part, views.sql(part)) + views.sql(part));
        }
        return true;
    }

    /** Returns the SQL that creates each by its name, after those that it is built on. */
    Map<String, String> statements() {
        return statements;
    }

    private String preamble(String name, String sql) {
        if (name.equals(FACTS)) {
            return "SET VARIABLE jarquet_jdk_folder = "
                    + literal(database.jdkFacts().toString()) + ";\n";
        } else if (sql.contains(LINES)) {
            // A site is worth listing without its line, so a dataset that skipped them does not fail.
            boolean hasLines =
                    !database.dataset().manifest().files("line_numbers").isEmpty();
            return "CREATE OR REPLACE TEMP VIEW " + LINES + " AS " + (hasLines ? "FROM line_numbers" : NO_LINES)
                    + ";\n";
        }
        return "";
    }
}
