package io.jarquet.models.internal.sql;

/**
 * A token that may name a table, view or macro.
 *
 * @param index its place among the statement's tokens
 */
public record Mention(Role role, Token token, int index) {
    public enum Role {
        /** What a query reads, such as the name after {@code FROM}. */
        RELATION,
        /** The last part of a name such as {@code temp.classes}. */
        QUALIFIED_RELATION,
        /** A name before a parenthesis. */
        CALL,
        /** A lone name or string that a table function is given, as in {@code query_table('hits')}. */
        ARGUMENT,
        /** The name of a step of {@code WITH}, where it is declared. */
        STEP
    }

    public String name() {
        return token.text();
    }
}
