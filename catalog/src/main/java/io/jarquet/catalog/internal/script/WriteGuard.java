package io.jarquet.catalog.internal.script;

import io.jarquet.models.internal.sql.Token;
import io.jarquet.schema.JarquetException;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Refuses the SQL that can write a file or reach the network. DuckDB cannot do this itself, because whatever it lets a
 * query read it also lets {@code COPY} overwrite. The settings that name files are locked in the engine.
 */
final class WriteGuard {
    private static final Set<String> STATEMENTS =
            Set.of("export", "import", "attach", "install", "force", "load", "connect");

    /** Functions that write files, manage outside resources, or run SQL which this class has not seen. */
    private static final Set<String> FUNCTIONS = Set.of(
            "enable_logging",
            "enable_profiling",
            "import_database",
            "query",
            "json_execute_serialized_sql",
            "create_external_resource",
            "destroy_external_resource",
            "register_external_resource",
            "register_external_resource_type");

    private WriteGuard() {}

    static void check(Statement statement) {
        List<Token> tokens = statement.tokens();
        int start = startOfWhatRuns(tokens);
        Token first = tokens.get(start);
        if (first.kind() == Token.Kind.WORD && STATEMENTS.contains(first.text())) {
            throw refusal(statement, first.text().toUpperCase(Locale.ROOT));
        }
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean isCalled = isAt(tokens, i + 1, "(") || isAt(tokens, i - 1, "pragma");
            if (isCalled && FUNCTIONS.contains(token.text()) && !namesRelation(tokens, i)) {
                throw refusal(statement, token.text() + "()");
            } else if (token.is("copy") && copiesOut(tokens, i)) {
                throw refusal(statement, "COPY ... TO");
            } else if ((token.is("persistent") && isAt(tokens, i + 1, "secret"))
                    || (token.is("external") && isAt(tokens, i + 1, "resource"))
                    || (token.is("extension") && isAt(tokens, i + 1, "repository") && isAt(tokens, 0, "create"))
                    || (token.is("update") && isAt(tokens, i + 1, "extensions"))) {
                throw refusal(statement, (token.text() + " " + tokens.get(i + 1).text()).toUpperCase(Locale.ROOT));
            }
        }
    }

    /** Steps over {@code EXPLAIN ANALYZE (options)} and {@code PREPARE name(types) AS}, which may run what follows. */
    private static int startOfWhatRuns(List<Token> tokens) {
        int at = 0;
        while (at < tokens.size() - 1) {
            Token token = tokens.get(at);
            if (Set.of("explain", "analyze", "analyse", "verbose", "as").stream()
                    .anyMatch(token::is)) {
                at++;
            } else if (token.is("prepare")) {
                at += 2;
            } else if (token.is("(") && at > 0) {
                at = endOfParentheses(tokens, at);
            } else {
                break;
            }
        }
        return Math.min(at, tokens.size() - 1);
    }

    /** {@code COPY} may also stand in a CTE, and is a legal name for a column. */
    private static boolean copiesOut(List<Token> tokens, int copy) {
        int at = copy + 1;
        while (at < tokens.size() && !tokens.get(at).is(")") && !tokens.get(at).is(",")) {
            if (tokens.get(at).is("to") && !tokens.get(at - 1).is("similar")) {
                return true;
            }
            at = tokens.get(at).is("(") ? endOfParentheses(tokens, at) : at + 1;
        }
        return false;
    }

    /** Returns whether the name is that of a table being declared with its columns, as in {@code WITH query(a) AS}. */
    private static boolean namesRelation(List<Token> tokens, int name) {
        return isAt(tokens, name - 1, "with") || isAt(tokens, name - 1, "as");
    }

    private static int endOfParentheses(List<Token> tokens, int opening) {
        int at = opening;
        int depth = 0;
        do {
            depth += tokens.get(at).is("(") ? 1 : tokens.get(at).is(")") ? -1 : 0;
            at++;
        } while (depth > 0 && at < tokens.size());
        return at;
    }

    private static boolean isAt(List<Token> tokens, int index, String word) {
        return index >= 0 && index < tokens.size() && tokens.get(index).is(word);
    }

    private static JarquetException refusal(Statement statement, String what) {
        return new JarquetException(statement.place(1) + what
                + " is not allowed: the dataset is read-only, and SQL writes no file and loads no extension."
                + " Save a result with -o, or open views.sql in DuckDB itself");
    }
}
