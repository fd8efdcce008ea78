package io.jarquet.catalog.internal.script;

import io.jarquet.models.internal.definition.Definition;
import io.jarquet.models.internal.definition.Definition.Kind;
import io.jarquet.models.internal.sql.Token;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One statement of a script, without its semicolon. */
public final class Statement {
    private static final Set<String> QUERIES =
            Set.of("select from with values table ( pivot pivot_wider unpivot pivot_longer describe desc show summarize"
                    .split(" "));
    private static final Set<String> CHANGES = Set.of("insert", "update", "delete", "merge");

    private static final Set<String> BEFORE_KIND = Set.of("or", "replace", "temp", "temporary", "recursive");
    private static final Set<String> BEFORE_NAME = Set.of("table", "if", "not", "exists");
    private static final Set<String> TRANSACTION_ENDS = Set.of("commit", "end", "rollback", "abort");

    private final String sql;
    private final List<Token> tokens;
    private final @Nullable String file;
    private final int line;
    private final boolean isOwn;

    /**
     * The name that a {@code CREATE} gives.
     *
     * @param index the name's place among the tokens
     * @param definitions the views or macros that it would clash with
     */
    public record Creation(int index, List<Definition> definitions) {}

    Statement(String sql, List<Token> tokens, @Nullable String file, int line, boolean isOwn) {
        this.isOwn = isOwn;
        this.sql = sql;
        this.tokens = tokens;
        this.file = file;
        this.line = line;
    }

    public String sql() {
        return sql;
    }

    /** Returns the line of its script on which it starts, counting from 1. */
    public int firstLine() {
        return line;
    }

    /** Returns whether Jarquet wrote this, so that it may name private models. */
    public boolean isOwn() {
        return isOwn;
    }

    /** Returns the table, view or macro that this creates, unless its name is qualified. */
    public @Nullable Creation creation() {
        return keyword().equals("create") ? named() : null;
    }

    /** Returns what a {@code DROP} may remove. */
    public List<Definition> dropped() {
        Creation named = keyword().equals("drop") ? named() : null;
        return named == null ? List.of() : named.definitions;
    }

    private @Nullable Creation named() {
        int at = 1;
        while (at < tokens.size() && BEFORE_KIND.contains(tokens.get(at).text())) {
            at++;
        }
        String kind = at < tokens.size() ? tokens.get(at++).text() : "";
        while (at < tokens.size() - 1 && BEFORE_NAME.stream().anyMatch(tokens.get(at)::is)) {
            at++;
        }
        if (at >= tokens.size() || (at + 1 < tokens.size() && tokens.get(at + 1).is("."))) {
            return null;
        }
        String name = tokens.get(at).text();
        return switch (kind) {
            case "table", "view" -> new Creation(at, List.of(new Definition(Kind.VIEW, name)));
            case "macro", "function" ->
                new Creation(at, List.of(new Definition(Kind.MACRO, name), new Definition(Kind.TABLE_MACRO, name)));
            default -> null;
        };
    }

    public boolean startsTransaction() {
        return keyword().equals("begin") || keyword().equals("start");
    }

    /** A {@code COMMIT} rolls a failed transaction back too. */
    public boolean endsTransaction() {
        return TRANSACTION_ENDS.contains(keyword());
    }

    /** Returns whether this asks only for the columns of what it names. */
    public boolean isDescription() {
        return keyword().equals("describe")
                || keyword().equals("desc")
                || keyword().equals("show");
    }

    /** Returns whether this may stand in parentheses after {@code FROM}. */
    public boolean isQuery() {
        return QUERIES.contains(keyword())
                && !(keyword().equals("with") && CHANGES.stream().anyMatch(this::hasOutermost));
    }

    /**
     * Returns the query in the {@code WHERE EXISTS (query)} that ends an {@code INSERT} of our own, or null. Without a row of
     * that, the statement need not be planned.
     */
    public @Nullable String precondition() {
        if (!isOwn
                || !keyword().equals("insert")
                || hasOutermost("union")
                || !tokens.get(tokens.size() - 1).is(")")) {
            return null;
        }
        int at = tokens.size() - 1;
        for (int depth = 1; depth > 0; ) {
            Token token = tokens.get(--at);
            depth += token.is(")") ? 1 : token.is("(") ? -1 : 0;
        }
        if (!tokens.get(at - 1).is("exists") || !tokens.get(at - 2).is("where")) {
            return null;
        }
        int start = tokens.get(0).start();
        return sql.substring(
                tokens.get(at).end() - start, tokens.get(tokens.size() - 1).start() - start);
    }

    public boolean isExplain() {
        return keyword().equals("explain");
    }

    public boolean returnsRows() {
        return switch (keyword()) {
            case "explain", "call", "execute" -> true;
            case "pragma" -> !hasOutermost("=");
            default -> isQuery() || hasOutermost("returning");
        };
    }

    /** Returns the name in {@code SET VARIABLE name = ...}, or null for another kind of statement. */
    public @Nullable String variableThatItSets() {
        return tokens.size() > 2 && tokens.get(0).is("set") && tokens.get(1).is("variable")
                ? tokens.get(2).text()
                : null;
    }

    /** Returns the start of a message about a line of this statement, counted from 1, such as {@code a.sql:3: }. */
    public String place(int lineWithin) {
        int number = line + lineWithin - 1;
        if (file != null) {
            return file + ":" + number + ": ";
        }
        return number == 1 ? "" : "line " + number + ": ";
    }

    public List<Token> tokens() {
        return tokens;
    }

    private String keyword() {
        return tokens.get(0).text();
    }

    private boolean hasOutermost(String word) {
        int depth = 0;
        for (Token token : tokens) {
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (depth == 0 && token.is(word)) {
                return true;
            }
        }
        return false;
    }
}
