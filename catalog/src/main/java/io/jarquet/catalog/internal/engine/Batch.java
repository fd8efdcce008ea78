package io.jarquet.catalog.internal.engine;

import io.jarquet.schema.internal.rows.Table;
import org.jspecify.annotations.Nullable;

/**
 * Some of the classes or archives. A range of ids costs a scan nothing, where a join with them doubles its time.
 *
 * @param key {@code class_id} or {@code archive_id}
 * @param ids a table of the wanted ids, or null if they are all those in the range
 */
public record Batch(
        String key, long first, long last, @Nullable String ids) {
    String narrow(Table table, String rows) {
        return table.scope().ownerColumn().equals(key)
                ? "FROM (" + rows + ") WHERE " + key + " BETWEEN " + first + " AND " + last
                : rows;
    }
}
