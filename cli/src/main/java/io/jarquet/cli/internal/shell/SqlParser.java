package io.jarquet.cli.internal.shell;

import io.jarquet.models.internal.sql.Lexer;
import io.jarquet.models.internal.sql.Token;
import java.util.List;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells the line editor when a statement is complete, and which word the cursor is in. */
final class SqlParser implements Parser {
    /** Returns whether this is one of the shell's own commands, which need no semicolon. */
    static boolean isCommand(String text) {
        return text.strip().matches("(?is)\\..*|(exit|quit|help|\\\\q);?");
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE && !isCommand(line)) {
            List<Token> tokens = Lexer.tokens(line);
            if (!tokens.isEmpty() && !tokens.get(tokens.size() - 1).is(";")) {
                throw new EOFError(-1, -1, "a statement ends with a semicolon");
            }
        }
        int start = cursor;
        while (start > 0 && (isNamePart(line.charAt(start - 1)) || (start == 1 && line.charAt(0) == '.'))) {
            start--;
        }
        return new Typed(line, cursor, line.substring(start, cursor));
    }

    private static boolean isNamePart(char c) {
        return Character.isLetterOrDigit(c) || c == '_';
    }

    /** A backslash means nothing in SQL, and the editor would drop it. */
    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }

    /** The text so far, and the part of a word that is before the cursor. */
    private record Typed(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return word.length();
        }

        @Override
        public int rawWordLength() {
            return word.length();
        }
    }
}
