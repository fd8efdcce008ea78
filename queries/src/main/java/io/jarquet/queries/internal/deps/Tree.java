package io.jarquet.queries.internal.deps;

import io.jarquet.catalog.internal.rows.Rows;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the rows of {@link Deps#of} as a tree. */
public final class Tree {
    private Tree() {}

    /** Returns a line for each row. The text is not escaped. */
    public static List<String> draw(Rows found) {
        List<String> names = found.columns().stream().map(Rows.Column::name).toList();
        List<Node> nodes = new ArrayList<>();
        found.forEach(row -> nodes.add(new Node(names, row)));
        List<String> lines = new ArrayList<>();
        // From the bottom up, a branch goes on at each depth where a later sibling has been seen.
        BitSet goesOn = new BitSet();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Node node = nodes.get(i);
            int depth = ((Number) Objects.requireNonNull(node.get("depth"))).intValue();
            StringBuilder line = new StringBuilder();
            for (int above = 1; above < depth; above++) {
                line.append(goesOn.get(above) ? "|  " : "   ");
            }
            lines.add(line + (goesOn.get(depth) ? "+- " : "\\- ") + node.label());
            goesOn.set(depth);
            goesOn.clear(depth + 1, Math.max(depth + 1, goesOn.length()));
        }
        Collections.reverse(lines);
        return lines;
    }

    private record Node(List<String> names, List<@Nullable Object> row) {
        @Nullable
        Object get(String column) {
            return row.get(names.indexOf(column));
        }

        String label() {
            Object classifier = get("classifier");
            Object problem = get("problem");
            return get("group_id") + ":" + get("artifact_id") + ":" + Objects.requireNonNullElse(get("version"), "?")
                    + (classifier == null && "jar".equals(get("extension")) ? "" : ":" + get("extension"))
                    + (classifier == null ? "" : ":" + classifier)
                    + ("compile".equals(get("scope")) ? "" : " (" + get("scope") + ")")
                    + (problem == null ? "" : "  ! " + problem);
        }
    }
}
