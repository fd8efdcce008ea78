package io.jarquet.queries.internal.artifact;

import io.jarquet.queries.internal.render.TerminalText;
import java.util.List;
import java.util.function.Consumer;

/** Prints a {@link Sheet} for a terminal. A long list is cut, and the line after it says where to find the rest. */
public final class SheetText {
    private static final int MOST_LINES = 8;
    private static final int MOST_PADDING = 60;

    private SheetText() {}

    public static void print(Sheet sheet, Consumer<String> out) {
        Consumer<String> lines = line -> out.accept(TerminalText.escape(line).stripTrailing());
        lines.accept(sheet.release().toString());
        for (Sheet.Section section : sheet.sections()) {
            lines.accept("");
            lines.accept(section.title() + (section.summary().isEmpty() ? "" : ": " + section.summary()));
            List<Sheet.Line> all = section.lines();
            boolean isCut = section.command() != null && all.size() > MOST_LINES;
            List<Sheet.Line> shown = isCut ? all.subList(0, MOST_LINES - 1) : all;
            int width = shown.stream()
                    .mapToInt(line -> Math.min(MOST_PADDING, line.name().length()))
                    .max()
                    .orElse(0);
            for (Sheet.Line line : shown) {
                lines.accept("  " + line.name()
                        + " ".repeat(Math.max(0, width - line.name().length()) + 2) + line.text());
            }
            if (isCut) {
                lines.accept("  and " + (all.size() - shown.size()) + " more: jarquet " + section.command());
            }
        }
    }
}
