package io.jarquet.models.internal.sql;

import io.jarquet.models.internal.sql.Mention.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Finds what a statement reads and calls, by where each name stands. So a column named {@code overrides} costs nothing,
 * though the view of that name needs a JDK.
 */
public final class Mentions {
    private static final Set<String> BEFORE_RELATION = Set.of(
            "from",
            "join",
            "describe",
            "summarize",
            "show",
            "table",
            "view",
            "into",
            "update",
            "truncate",
            "pivot",
            "unpivot",
            "pivot_wider",
            "pivot_longer",
            "lateral");
    private static final Set<String> AFTER_FROM_CLAUSE = Set.of(
            "select",
            "with",
            "where",
            "group",
            "having",
            "window",
            "qualify",
            "order",
            "limit",
            "offset",
            "union",
            "except",
            "intersect",
            "values",
            "set",
            "returning");
    /** These functions have a {@code FROM} among their arguments. */
    private static final Set<String> TAKES_FROM = Set.of("extract", "substring", "trim", "overlay");

    private final List<Token> tokens;
    private final List<Mention> found = new ArrayList<>();
    private final Deque<Level> outer = new ArrayDeque<>();
    private Level level = new Level("", false);
    private boolean expectsRelation;
    private int lastTableFunction = -2;

    /** What is known within one pair of brackets. */
    private static final class Level {
        final String function;
        final boolean isOfTableFunction;
        boolean isInFromClause;
        boolean isInWithClause;

        Level(String function, boolean isOfTableFunction) {
            this.function = function;
            this.isOfTableFunction = isOfTableFunction;
        }
    }

    private Mentions(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** Returns the mentions in the order of the text. */
    public static List<Mention> in(List<Token> tokens) {
        Mentions mentions = new Mentions(tokens);
        for (int at = 0; at < tokens.size(); at++) {
            mentions.step(at);
        }
        return mentions.found;
    }

    private void step(int at) {
        Token token = tokens.get(at);
        if (token.kind() == Token.Kind.SYMBOL) {
            symbol(at);
        } else if (token.kind() == Token.Kind.WORD && !is(at - 1, ".") && isKeyword(at)) {
            return;
        } else if (level.isInWithClause && (is(at - 1, "with") || is(at - 1, "recursive") || is(at - 1, ","))) {
            add(Role.STEP, at);
        } else if (is(at + 1, "(")) {
            add(Role.CALL, at);
            lastTableFunction = expectsRelation ? at : lastTableFunction;
            expectsRelation = false;
        } else if (expectsRelation && !is(at + 1, ".") && !is(at + 1, ":")) {
            add(is(at - 1, ".") ? Role.QUALIFIED_RELATION : Role.RELATION, at);
            expectsRelation = false;
        } else if (level.isOfTableFunction && isLone(at)) {
            add(Role.ARGUMENT, at);
        }
    }

    private boolean isKeyword(int at) {
        String word = tokens.get(at).text();
        if (word.equals("from")) {
            boolean opensClause = !TAKES_FROM.contains(level.function)
                    && !(is(at - 1, "distinct") && (is(at - 2, "is") || is(at - 2, "not")));
            level.isInFromClause |= opensClause;
            level.isInWithClause = false;
            expectsRelation = opensClause;
        } else if (BEFORE_RELATION.contains(word)
                || (word.equals("desc") && (at == 0 || is(at - 1, "(")))
                || (word.equals("using") && !is(at + 1, "(") && (is(0, "delete") || is(0, "merge")))) {
            expectsRelation = true;
        } else if (AFTER_FROM_CLAUSE.contains(word)) {
            if (!is(at + 1, "ordinality")) {
                level.isInFromClause = false;
                level.isInWithClause = word.equals("with") && !is(at + 1, "time");
            }
            expectsRelation = false;
        } else {
            return word.equals("recursive") && is(at - 1, "with");
        }
        return true;
    }

    private void symbol(int at) {
        switch (tokens.get(at).text()) {
            case "(", "[", "{" -> {
                boolean isList = is(at, "[") && level.isOfTableFunction;
                outer.push(level);
                level = new Level(at == 0 ? "" : tokens.get(at - 1).text(), isList || lastTableFunction == at - 1);
                level.isInFromClause = expectsRelation;
            }
            case ")", "]", "}" -> {
                level = outer.isEmpty() ? level : outer.pop();
                expectsRelation = false;
            }
            case "," -> expectsRelation = level.isInFromClause;
            case ";" -> {
                outer.clear();
                level = new Level("", false);
                expectsRelation = false;
            }
            case ".", ":" -> {}
            default -> expectsRelation = false;
        }
    }

    private boolean isLone(int at) {
        return (is(at - 1, "(") || is(at - 1, "[") || is(at - 1, ",") || is(at - 1, "="))
                && (is(at + 1, ")") || is(at + 1, "]") || is(at + 1, ","));
    }

    private boolean is(int at, String expected) {
        return at >= 0 && at < tokens.size() && tokens.get(at).is(expected);
    }

    private void add(Role role, int at) {
        found.add(new Mention(role, tokens.get(at), at));
    }
}
