package io.jarquet.dataset.internal.parquet;

import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;

/**
 * Where the row groups of a Parquet file lie.
 *
 * @param tail where the bytes start that a reader may need whichever row groups it reads: Bloom filters, page indexes
 *     and the footer
 */
public record Layout(List<Group> groups, long tail) {
    /** The length of the footer, and the magic number. */
    public static final int LAST_BYTES = ParquetReader.TAIL_BYTES;

    /** A row group, with the position of the first page's header in each of its column chunks, in order. */
    public record Group(List<Long> chunks, long end) {
        public long start() {
            return chunks.get(0);
        }
    }

    /** Returns where the footer starts, from the file's {@link #LAST_BYTES}. */
    public static long footerStart(SeekableByteChannel file) throws IOException {
        return ParquetReader.footerStart(file);
    }

    /** Reads the footer, and nothing before it. */
    public static Layout of(SeekableByteChannel file) throws IOException {
        List<Group> groups = new ArrayList<>();
        long end = 0;
        long firstFilter = Long.MAX_VALUE;
        for (var rowGroup : ParquetReader.footer(file).getRow_groups()) {
            List<Long> chunks = new ArrayList<>();
            for (ColumnChunk column : rowGroup.getColumns()) {
                ColumnMetaData chunk = column.getMeta_data();
                long start = ParquetReader.startOf(chunk);
                if (start < end) {
                    throw new IOException("its column chunks are not in the order of its footer");
                }
                chunks.add(start);
                end = start + chunk.getTotal_compressed_size();
                if (chunk.isSetBloom_filter_offset()) {
                    firstFilter = Math.min(firstFilter, chunk.getBloom_filter_offset());
                }
            }
            groups.add(new Group(chunks, end));
        }
        // Filters that lie between the row groups could not be told from holes, so all of such a file is its tail.
        return new Layout(groups, firstFilter < end ? 0 : end);
    }
}
