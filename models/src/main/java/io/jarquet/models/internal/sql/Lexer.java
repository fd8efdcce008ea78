package io.jarquet.models.internal.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the tokens of DuckDB's SQL, so that a semicolon or keyword in a string or comment is not taken for one. What is
 * never closed runs to the end of the script, and DuckDB reports it.
 */
public final class Lexer {
    private static final Pattern DOLLAR_QUOTE = Pattern.compile("\\$(?:[\\p{L}_][\\p{L}\\d_]*)?\\$");
    private static final char BYTE_ORDER_MARK = 0xfeff;

    private final String sql;
    private final List<Token> tokens = new ArrayList<>();
    private int at;

    private Lexer(String sql) {
        this.sql = sql;
    }

    public static List<Token> tokens(String sql) {
        Lexer lexer = new Lexer(sql);
        while (lexer.at < sql.length()) {
            lexer.step();
        }
        return lexer.tokens;
    }

    private void step() {
        int start = at;
        char c = sql.charAt(at);
        if (isSpace(c)) {
            at++;
        } else if (sql.startsWith("--", at)) {
            while (at < sql.length() && sql.charAt(at) != '\n' && sql.charAt(at) != '\r') {
                at++;
            }
        } else if (sql.startsWith("/*", at)) {
            blockComment();
        } else if (c == '"') {
            quoted('"', false);
            add(Token.Kind.QUOTED_NAME, sql.substring(start, at).replace("\"", ""), start);
        } else if (c == '\'') {
            quoted('\'', false);
            add(Token.Kind.STRING, sql.substring(start, at).replace("'", ""), start);
        } else if (sql.regionMatches(true, at, "e'", 0, 2)) {
            at++;
            quoted('\'', true);
            add(Token.Kind.STRING, "", start);
        } else if (c == '$' && dollarQuoted()) {
            add(Token.Kind.STRING, "", start);
        } else if (isWordPart(c)) {
            while (at < sql.length() && isWordPart(sql.charAt(at))) {
                at++;
            }
            add(Token.Kind.WORD, sql.substring(start, at), start);
        } else {
            at++;
            add(Token.Kind.SYMBOL, String.valueOf(c), start);
        }
    }

    private void add(Token.Kind kind, String text, int start) {
        tokens.add(new Token(kind, text.toLowerCase(Locale.ROOT), start, at));
    }

    /** Block comments nest. One that is never closed is a token, or it would silently swallow the rest. */
    private void blockComment() {
        int start = at;
        int depth = 0;
        do {
            int change = sql.startsWith("/*", at) ? 1 : sql.startsWith("*/", at) ? -1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        } while (depth > 0 && at < sql.length());
        if (depth > 0) {
            add(Token.Kind.STRING, "", start);
        }
    }

    private void quoted(char quote, boolean backslashEscapes) {
        for (at++; at < sql.length(); at++) {
            char c = sql.charAt(at);
            boolean doubled = c == quote && at + 1 < sql.length() && sql.charAt(at + 1) == quote;
            if (doubled || (backslashEscapes && c == '\\')) {
                at++;
            } else if (c == quote) {
                break;
            }
        }
        at = Math.min(at + 1, sql.length());
    }

    private boolean dollarQuoted() {
        Matcher opening = DOLLAR_QUOTE.matcher(sql).region(at, sql.length());
        if (!opening.lookingAt()) {
            return false;
        }
        int closing = sql.indexOf(opening.group(), opening.end());
        at = closing < 0 ? sql.length() : closing + opening.group().length();
        return true;
    }

    /** DuckDB takes Unicode's spaces for spaces, and the zero-width ones from U+200B to U+200F and U+2060 too. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || (c >= 0x200b && c <= 0x200f)
                || c == 0x2060
                || c == BYTE_ORDER_MARK;
    }

    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '$' || (c >= 0x80 && !isSpace(c));
    }
}
