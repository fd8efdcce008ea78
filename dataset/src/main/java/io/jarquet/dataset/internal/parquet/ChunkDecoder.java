package io.jarquet.dataset.internal.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import io.jarquet.schema.internal.rows.BooleanColumn;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.LabelColumn;
import io.jarquet.schema.internal.rows.NarrowColumn;
import io.jarquet.schema.internal.rows.OwnerColumn;
import io.jarquet.schema.internal.rows.PooledColumn;
import io.jarquet.schema.internal.rows.WideColumn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.function.LongPredicate;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.Util;

/** Decodes the pages of one column chunk: the inverse of {@link RowGroupEncoder}. */
final class ChunkDecoder {
    /** What zstd gives as the size of a frame that was streamed, as a {@link HugePage} is. */
    private static final long SIZE_UNKNOWN = -1;

    private final byte[] chunk;
    private final ByteArrayInputStream pages;

    ChunkDecoder(byte[] chunk) {
        this.chunk = chunk;
        pages = new ByteArrayInputStream(chunk);
    }

    /** Stores the ids that {@code owners} accepts as the rows from {@code firstRow} on, and returns their old rows. */
    BitSet readOwners(OwnerColumn column, int firstRow, LongPredicate owners) throws IOException {
        ByteBuffer ids = body(Util.readPageHeader(pages));
        BitSet kept = new BitSet();
        int row = 0;
        int target = firstRow;
        int run = -1;
        boolean keeping = false;
        while (pages.available() > 0) {
            PageHeader header = Util.readPageHeader(pages);
            RunLengthBitPackingHybridDecoder indexes = indexes(body(header));
            for (int end = row + header.getData_page_header().getNum_values(); row < end; row++) {
                int index = indexes.readInt();
                if (index != run) {
                    run = index;
                    long id = ids.getLong(index * Long.BYTES);
                    keeping = owners.test(id);
                    if (keeping) {
                        column.put(target, id);
                    }
                }
                if (keeping) {
                    kept.set(row);
                    target++;
                }
            }
        }
        return kept;
    }

    /** Stores the values of the {@code kept} rows as the rows from {@code firstRow} on. */
    void readValues(Column column, int firstRow, BitSet kept) throws IOException {
        int[] dictionary = new int[0];
        int row = 0;
        int target = firstRow;
        while (pages.available() > 0) {
            PageHeader header = Util.readPageHeader(pages);
            ByteBuffer body = body(header);
            if (header.isSetDictionary_page_header()) {
                dictionary = dictionary(
                        column, body, header.getDictionary_page_header().getNum_values());
                continue;
            }
            RunLengthBitPackingHybridDecoder levels = column.isOptional() ? hybrid(body, 1, body.getInt()) : null;
            Values values = header.getData_page_header().getEncoding() == Encoding.DELTA_BINARY_PACKED
                    ? deltas(body, header.getData_page_header().getNum_values())
                    : values(column, body, dictionary);
            for (int end = row + header.getData_page_header().getNum_values(); row < end; row++) {
                boolean present = levels == null || levels.readInt() == 1;
                long value = present ? values.next() : 0;
                if (kept.get(row)) {
                    if (present && column instanceof WideColumn wide) {
                        wide.put(target, value);
                    } else if (present) {
                        ((NarrowColumn) column).put(target, (int) value);
                    }
                    target++;
                }
            }
        }
    }

    /** Gives a page's values one by one, in the form that the column buffers. */
    private interface Values {
        long next() throws IOException;
    }

    private static Values values(Column column, ByteBuffer body, int[] dictionary) {
        if (dictionary.length > 0) {
            RunLengthBitPackingHybridDecoder indexes = indexes(body);
            return () -> dictionary[indexes.readInt()];
        }
        if (column instanceof BooleanColumn) {
            BitSet bits = BitSet.valueOf(body);
            int[] next = {0};
            return () -> bits.get(next[0]++) ? 1 : 0;
        }
        return column instanceof WideColumn ? body::getLong : body::getInt;
    }

    private static Values deltas(ByteBuffer body, int count) throws IOException {
        var reader = new DeltaBinaryPackingValuesReader();
        reader.initFromPage(count, ByteBufferInputStream.wrap(body));
        return reader::readInteger;
    }

    private static int[] dictionary(Column column, ByteBuffer body, int size) throws IOException {
        int[] entries = new int[Math.min(size, body.remaining())];
        for (int i = 0; i < entries.length; i++) {
            int valueOrLength = body.getInt();
            int start = body.position();
            if (column instanceof PooledColumn pooled) {
                body.position(start + valueOrLength);
                entries[i] = pooled.pool().intern(body.array(), start, valueOrLength);
            } else if (column instanceof LabelColumn labelled) {
                body.position(start + valueOrLength);
                String label = new String(body.array(), start, valueOrLength, UTF_8);
                entries[i] = labelled.labels().indexOf(label);
                if (entries[i] < 0) {
                    throw new IOException("the column " + column.name() + " cannot hold " + label);
                }
            } else {
                entries[i] = valueOrLength;
            }
        }
        return entries;
    }

    private static RunLengthBitPackingHybridDecoder indexes(ByteBuffer body) {
        int bitWidth = body.get();
        return hybrid(body, bitWidth, body.remaining());
    }

    private static RunLengthBitPackingHybridDecoder hybrid(ByteBuffer body, int bitWidth, int length) {
        var encoded = new ByteArrayInputStream(body.array(), body.position(), length);
        body.position(body.position() + length);
        return new RunLengthBitPackingHybridDecoder(bitWidth, encoded);
    }

    private ByteBuffer body(PageHeader header) throws IOException {
        int start = chunk.length - pages.available();
        int length = header.getCompressed_page_size();
        pages.skipNBytes(length);
        int size = header.getUncompressed_page_size();
        long framed = Zstd.getFrameContentSize(chunk, start, length);
        if (framed == size || framed == SIZE_UNKNOWN) {
            byte[] body = new byte[size];
            if (Zstd.decompressByteArray(body, 0, size, chunk, start, length) == size) {
                return ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN);
            }
        }
        throw new IOException("a page is damaged");
    }
}
