package io.jarquet.web.internal.view;

import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.render.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a result. A column that the result lacks reads as NULL. */
public record Row(List<Rows.Column> columns, List<@Nullable Object> values) {
    public @Nullable Object get(String column) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).name().equals(column)) {
                return values.get(i);
            }
        }
        return null;
    }

    public boolean has(String column) {
        return get(column) != null;
    }

    /** Returns nothing for NULL. */
    public String text(String column) {
        Object value = get(column);
        return value == null ? "" : Values.text(value);
    }

    /** Returns 0 for NULL. */
    public long number(String column) {
        return get(column) instanceof Number number ? number.longValue() : 0;
    }
}
