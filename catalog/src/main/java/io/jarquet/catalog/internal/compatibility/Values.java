package io.jarquet.catalog.internal.compatibility;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The values of one row, which are taken in the order of its columns. */
final class Values {
    private final Iterator<@Nullable Object> values;

    private Values(List<@Nullable Object> row) {
        values = row.iterator();
    }

    static void forEach(Source source, String query, Consumer<Values> action) {
        source.read(query, rows -> {
            for (List<@Nullable Object> row = rows.next(); row != null; row = rows.next()) {
                action.accept(new Values(row));
            }
        });
    }

    @Nullable
    Number optionalNumber() {
        return (Number) values.next();
    }

    long id() {
        return Objects.requireNonNull(optionalNumber()).longValue();
    }

    int integer() {
        return (int) id();
    }

    /** NULL is false. */
    boolean truth() {
        return Boolean.TRUE.equals(values.next());
    }

    @Nullable
    String optionalText() {
        return (String) values.next();
    }

    String text() {
        return Objects.requireNonNull(optionalText());
    }

    /** Returns the lines of a text. NULL has none. */
    List<String> texts() {
        String text = optionalText();
        return text == null ? List.of() : List.of(text.split("\n", -1));
    }
}
