package io.jarquet.queries.internal.render;

import io.jarquet.catalog.internal.rows.Rows;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tables in GitHub's Markdown. NULL is an empty cell. */
public final class Markdown {
    /** What starts inline markup, HTML, an entity, a new cell or GitHub's mathematics. */
    private static final String MARKUP = "\\`*_[]<>&|~$";

    private Markdown() {}

    /** Returns Markdown that shows exactly this text, on one line. */
    public static String escape(String text) {
        String line = TerminalText.escape(text);
        StringBuilder escaped = new StringBuilder(line.length());
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '<') {
                // Not every dialect honours a backslash here, and this is the one that would let HTML through.
                escaped.append("&lt;");
            } else {
                boolean isMarkup = MARKUP.indexOf(c) >= 0 && !(c == '_' && isInsideWord(line, i));
                escaped.append(isMarkup ? "\\" : "").append(c);
            }
        }
        return escaped.toString();
    }

    static void write(Rows rows, Writer out) throws IOException {
        List<@Nullable Object> row = rows.next();
        line(rows.columns().stream().map(Rows.Column::name).toList(), out);
        for (Rows.Column column : rows.columns()) {
            out.write(column.kind() == Rows.Kind.NUMBER ? "| ---: " : "| --- ");
        }
        out.write("|\n");
        for (; row != null; row = rows.next()) {
            line(row, out);
        }
    }

    private static void line(List<? extends @Nullable Object> values, Writer out) throws IOException {
        StringBuilder line = new StringBuilder();
        for (Object value : values) {
            line.append("| ")
                    .append(value == null ? "" : escape(Values.text(value)))
                    .append(' ');
        }
        out.append(line.append("|\n"));
    }

    private static boolean isInsideWord(String text, int at) {
        return at > 0
                && at < text.length() - 1
                && Character.isLetterOrDigit(text.charAt(at - 1))
                && Character.isLetterOrDigit(text.charAt(at + 1));
    }
}
