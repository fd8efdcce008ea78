package io.jarquet.dataset.internal.parquet;

import java.util.List;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * Rows of one table, encoded and compressed, ready to be appended to a file.
 *
 * @param minId the least value of the first column
 * @param maxId the greatest one
 */
public record RowGroup(int rows, long minId, long maxId, List<Chunk> chunks) {
    /** One column's pages. */
    record Chunk(Encoding encoding, @Nullable DictionaryPage dictionary, List<Page> pages) {}

    record Page(int rows, int uncompressedBytes, BytesInput compressed, Statistics<?> statistics) {}
}
