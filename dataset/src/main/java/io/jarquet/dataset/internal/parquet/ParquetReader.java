package io.jarquet.dataset.internal.parquet;

import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.OwnerColumn;
import io.jarquet.schema.internal.rows.Table;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Util;

/**
 * Reads the files of {@link ParquetWriter} back into a table's buffer, for rescans and upkeep. parquet-java's own file
 * reader cannot be loaded without Hadoop.
 */
public final class ParquetReader {
    private static final int MAGIC = 0x31524150;
    static final int TAIL_BYTES = 2 * Integer.BYTES;

    private final SeekableByteChannel channel;
    private final Table table;
    private final FileMetaData footer;
    private final int columnCount;

    /** Reads the footer, which must have the columns of {@code table}, but for optional ones at the end. The caller closes the channel. */
    public ParquetReader(SeekableByteChannel channel, Table table) throws IOException {
        Compressor.require();
        this.channel = channel;
        this.table = table;
        footer = footer(channel);
        List<String> names =
                footer.getSchema().stream().skip(1).map(SchemaElement::getName).toList();
        columnCount = names.size();
        if (!names.equals(table.columns().stream()
                        .limit(columnCount)
                        .map(Column::name)
                        .toList())
                || !table.columns().stream().skip(columnCount).allMatch(Column::isOptional)) {
            throw new IOException("its columns are not those of the table " + table.name());
        }
    }

    public int columnCount() {
        return columnCount;
    }

    public int rowGroupCount() {
        return footer.getRow_groupsSize();
    }

    /** Returns the row groups in the order of their least owners. Workers append theirs in any order. */
    public int[] rowGroupsByOwner() throws IOException {
        try {
            return IntStream.range(0, rowGroupCount())
                    .boxed()
                    .sorted(Comparator.comparingLong(this::leastOwner))
                    .mapToInt(Integer::intValue)
                    .toArray();
        } catch (RuntimeException e) {
            throw new IOException("its footer is damaged: " + e, e);
        }
    }

    /**
     * Adds the rows of one row group to the table.
     *
     * @param columns those to fill; the owner's always is, and one that the file lacks is NULL
     * @param owners chooses the rows, by the id in their first column
     */
    public void read(int rowGroup, List<? extends Column> columns, LongPredicate owners) throws IOException {
        try {
            int firstRow = table.rowCount();
            BitSet kept = chunk(rowGroup, table.owner()).readOwners(table.owner(), firstRow, owners);
            table.addRows(kept.cardinality());
            for (Column column : columns) {
                if (!(column instanceof OwnerColumn)
                        && !kept.isEmpty()
                        && table.columns().indexOf(column) < columnCount) {
                    chunk(rowGroup, column).readValues(column, firstRow, kept);
                }
            }
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new IOException("row group " + rowGroup + " is damaged: " + e, e);
        }
    }

    private long leastOwner(int rowGroup) {
        ColumnMetaData owners =
                footer.getRow_groups().get(rowGroup).getColumns().get(0).getMeta_data();
        return ByteBuffer.wrap(owners.getStatistics().getMin_value())
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
    }

    private ChunkDecoder chunk(int rowGroup, Column column) throws IOException {
        ColumnMetaData chunk = footer.getRow_groups()
                .get(rowGroup)
                .getColumns()
                .get(table.columns().indexOf(column))
                .getMeta_data();
        return new ChunkDecoder(
                read(channel, startOf(chunk), chunk.getTotal_compressed_size()).array());
    }

    static long startOf(ColumnMetaData chunk) {
        return chunk.isSetDictionary_page_offset() ? chunk.getDictionary_page_offset() : chunk.getData_page_offset();
    }

    static FileMetaData footer(SeekableByteChannel channel) throws IOException {
        long start = footerStart(channel);
        ByteBuffer encoded = read(channel, start, channel.size() - TAIL_BYTES - start);
        return Util.readFileMetaData(new ByteArrayInputStream(encoded.array()));
    }

    static long footerStart(SeekableByteChannel channel) throws IOException {
        ByteBuffer tail = read(channel, channel.size() - TAIL_BYTES, TAIL_BYTES);
        int footerBytes = tail.getInt();
        if (tail.getInt() != MAGIC) {
            throw new IOException("it is cut short, or is not a Parquet file");
        }
        return channel.size() - TAIL_BYTES - footerBytes;
    }

    private static ByteBuffer read(SeekableByteChannel channel, long position, long length) throws IOException {
        if (position < 0 || length < 0 || length > channel.size() - position) {
            throw new EOFException();
        }
        ByteBuffer buffer = ByteBuffer.allocate(Math.toIntExact(length)).order(ByteOrder.LITTLE_ENDIAN);
        channel.position(position);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer) < 0) {
                throw new EOFException();
            }
        }
        return buffer.flip();
    }
}
