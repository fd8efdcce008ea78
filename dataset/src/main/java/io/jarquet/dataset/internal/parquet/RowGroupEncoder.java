package io.jarquet.dataset.internal.parquet;

import io.jarquet.dataset.internal.parquet.RowGroup.Chunk;
import io.jarquet.dataset.internal.parquet.RowGroup.Page;
import io.jarquet.schema.internal.rows.BooleanColumn;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.DoubleColumn;
import io.jarquet.schema.internal.rows.IntColumn;
import io.jarquet.schema.internal.rows.NarrowColumn;
import io.jarquet.schema.internal.rows.OwnerColumn;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.rows.WideColumn;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;

/** Turns a table's buffered rows into compressed Parquet pages. One thread uses it, for any number of tables. */
public final class RowGroupEncoder implements AutoCloseable {
    /** Most chunks are one page. zstd finds repeats, such as a library's next version, only within a page. */
    private static final int PAGE_ROWS = 1 << 20;

    /** A page's values are padded to a multiple of at most this. */
    private static final int PADDING = 128;

    private final PageBuffer page = new PageBuffer();
    private final Dictionary dictionary = new Dictionary();
    private final int pageRows;
    private int[] indexes = new int[0];

    public RowGroupEncoder() {
        this(PAGE_ROWS);
    }

    /** @param pageRows a multiple of 64, so that a page starts at a word of the presence bitmaps */
    RowGroupEncoder(int pageRows) {
        this.pageRows = pageRows;
    }

    /** Encodes a table that has at least one row. */
    public RowGroup encode(Table table) {
        int room = Math.min(pageRows, table.rowCount()) + PADDING;
        if (indexes.length < room) {
            indexes = new int[room + room / 4];
        }
        List<Chunk> chunks = new ArrayList<>();
        for (Column column : table.columns()) {
            if (!column.isOptional() && column.valueCount() != table.rowCount()) {
                throw new IllegalStateException("%s.%s has %s values for %s rows"
                        .formatted(table.name(), column.name(), column.valueCount(), table.rowCount()));
            }
            if (column instanceof OwnerColumn owner) {
                chunks.add(encodeOwner(owner));
            } else {
                chunks.add(encodeValues(column));
            }
        }
        OwnerColumn owner = table.owner();
        long minId = Long.MAX_VALUE;
        long maxId = Long.MIN_VALUE;
        for (int run = 0; run < owner.runCount(); run++) {
            minId = Math.min(minId, owner.id(run));
            maxId = Math.max(maxId, owner.id(run));
        }
        return new RowGroup(table.rowCount(), minId, maxId, chunks);
    }

    @Override
    public void close() {
        page.close();
    }

    /** Each run of an owner is one dictionary entry and one run-length pair. */
    private Chunk encodeOwner(OwnerColumn owner) {
        List<Page> pages = new ArrayList<>();
        int runs = owner.runCount();
        for (int start = 0; start < owner.valueCount(); start += pageRows) {
            int end = Math.min(owner.valueCount(), start + pageRows);
            Statistics<?> statistics = Statistics.createStats(ParquetSchema.of(owner));
            int width = page.putIndexWidth(runs);
            for (int run = owner.runOf(start); run < runs && owner.start(run) < end; run++) {
                page.putRun(Math.min(end, owner.end(run)) - Math.max(start, owner.start(run)), run, width);
                statistics.updateStats(owner.id(run));
            }
            pages.add(new Page(end - start, page.size(), page.compress(), statistics));
        }
        for (int run = 0; run < runs; run++) {
            page.reserve(Long.BYTES).putLong(owner.id(run));
        }
        return new Chunk(Encoding.RLE_DICTIONARY, page.toDictionary(runs), pages);
    }

    private Chunk encodeValues(Column column) {
        boolean isRising = column instanceof IntColumn integers && integers.isRising() && column.valueCount() > 0;
        NarrowColumn indexed =
                !isRising && column instanceof NarrowColumn narrow && dictionary.reset(narrow) ? narrow : null;
        Statistics<?> bounds = Statistics.createStats(ParquetSchema.of(column));
        List<Page> pages = new ArrayList<>();
        int firstValue = 0;
        for (int start = 0; start < column.table().rowCount(); start += pageRows) {
            int rows = Math.min(pageRows, column.table().rowCount() - start);
            int present = PageBuffer.countPresent(column, start, rows);
            if (column.isOptional()) {
                page.putDefinitionLevels(column, start, rows, present);
            }
            if (isRising) {
                putRising((IntColumn) column, firstValue, present, bounds);
            } else if (indexed != null) {
                putIndexes(indexed, firstValue, present);
            } else if (column instanceof WideColumn wide) {
                putWide(wide, firstValue, present, bounds);
            } else {
                putNarrow((NarrowColumn) column, firstValue, present, bounds);
            }
            firstValue += present;
            Statistics<?> statistics = Statistics.createStats(bounds.type());
            statistics.incrementNumNulls(rows - present);
            pages.add(new Page(rows, page.size(), page.compress(), statistics));
        }
        if (firstValue != column.valueCount()) {
            throw new IllegalStateException(column.table().name() + "." + column.name() + " was set twice for a row");
        }
        DictionaryPage dictionaryPage = indexed == null ? null : dictionary.toPage(page, indexed, bounds);
        pages.replaceAll(done -> withBounds(done, bounds, column.valueCount() == 0 || bounds.hasNonNullValue()));
        Encoding unindexed = isRising ? Encoding.DELTA_BINARY_PACKED : Encoding.PLAIN;
        return new Chunk(indexed == null ? unindexed : Encoding.RLE_DICTIONARY, dictionaryPage, pages);
    }

    /** The chunk's bounds are true of each page, and cost a comparison per distinct value rather than per row. */
    private static Page withBounds(Page page, Statistics<?> bounds, boolean known) {
        if (!known) {
            // A count of NULLs with no bounds would mark the page as holding nothing else.
            Statistics<?> none = Statistics.getBuilderForReading(bounds.type()).build();
            return new Page(page.rows(), page.uncompressedBytes(), page.compressed(), none);
        }
        if (page.statistics().getNumNulls() < page.rows()) {
            page.statistics().mergeStatistics(bounds);
        }
        return page;
    }

    private void putIndexes(NarrowColumn column, int from, int count) {
        dictionary.lookUp(column.values(), from, count, indexes);
        int width = page.putIndexWidth(dictionary.size());
        if (count > 0) {
            page.putPacked(indexes, count, width);
        }
    }

    private void putRising(IntColumn column, int from, int count, Statistics<?> bounds) {
        int[] values = column.values();
        page.putDeltas(values, from, count, indexes);
        if (count > 0) {
            int least = values[from];
            int greatest = least;
            for (int i = from; i < from + count; i++) {
                least = Math.min(least, values[i]);
                greatest = Math.max(greatest, values[i]);
            }
            bounds.updateStats(least);
            bounds.updateStats(greatest);
        }
    }

    private void putWide(WideColumn column, int from, int count, Statistics<?> bounds) {
        long[] values = column.values();
        ByteBuffer out = page.reserve(count * Long.BYTES);
        for (int i = from; i < from + count; i++) {
            out.putLong(values[i]);
            // Readers disagree on where NaN sorts, so any bounds on doubles would make one skip rows that match.
            if (!(column instanceof DoubleColumn)) {
                bounds.updateStats(values[i]);
            }
        }
    }

    private void putNarrow(NarrowColumn column, int from, int count, Statistics<?> bounds) {
        int[] values = column.values();
        if (column instanceof BooleanColumn) {
            putBooleans(values, from, count, bounds);
            return;
        }
        ByteBuffer out = page.reserve(count * Integer.BYTES);
        for (int i = from; i < from + count; i++) {
            out.putInt(values[i]);
            bounds.updateStats(values[i]);
        }
    }

    private void putBooleans(int[] values, int from, int count, Statistics<?> bounds) {
        ByteBuffer out = page.reserve(count / Byte.SIZE + 1);
        int trues = 0;
        for (int i = 0; i < count; i += Byte.SIZE) {
            int bits = 0;
            for (int bit = Math.min(Byte.SIZE, count - i) - 1; bit >= 0; bit--) {
                bits = bits << 1 | values[from + i + bit];
            }
            out.put((byte) bits);
            trues += Integer.bitCount(bits);
        }
        if (trues > 0) {
            bounds.updateStats(true);
        }
        if (trues < count) {
            bounds.updateStats(false);
        }
    }
}
