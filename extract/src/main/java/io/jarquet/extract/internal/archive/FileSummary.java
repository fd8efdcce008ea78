package io.jarquet.extract.internal.archive;

import io.jarquet.schema.internal.tables.ErrorKind;
import java.util.Map;

/**
 * What one file held.
 *
 * @param archives the ids that it took: its own, and those of the archives nested in it
 * @param classEntries its entries that have a {@code class_id}
 * @param errors its rows in {@code errors}, for the kinds that have any
 */
public record FileSummary(long archives, long classEntries, Map<ErrorKind, Long> errors) {}
