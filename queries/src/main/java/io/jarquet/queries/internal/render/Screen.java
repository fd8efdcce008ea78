package io.jarquet.queries.internal.render;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** An output that a person reads in a window of some width. Tables and sentences that are printed to it are made to fit. */
public final class Screen extends FilterOutputStream {
    /** A command in backticks stays on one line, so that it can be pasted. */
    private static final Pattern WORD = Pattern.compile("(?:`[^`]*+`|[^ ])++");

    private final int columns;
    private boolean hasCut;

    public Screen(OutputStream out, int columns) {
        super(out);
        this.columns = columns;
    }

    public int columns() {
        return columns;
    }

    /** Returns whether a table has been printed with less than all of its text. */
    public boolean hasCut() {
        return hasCut;
    }

    void noteCut() {
        hasCut = true;
    }

    /** Breaks text at spaces. The first line starts with {@code lead}, and the others with as many spaces. */
    public List<String> wrap(String lead, String text) {
        List<String> lines = new ArrayList<>();
        int indent = Glyphs.width(lead);
        StringBuilder line = new StringBuilder(lead);
        int used = indent;
        for (String word : WORD.matcher(text).results().map(MatchResult::group).toList()) {
            if (used > indent && used + 1 + Glyphs.width(word) > columns) {
                lines.add(line.toString());
                line = new StringBuilder(" ".repeat(indent));
                used = indent;
            }
            String added = used > indent ? " " + word : word;
            line.append(added);
            used += Glyphs.width(added);
        }
        lines.add(line.toString());
        return lines;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }
}
