package io.jarquet.dataset.internal.parquet;

import io.jarquet.dataset.internal.parquet.RowGroup.Chunk;
import io.jarquet.dataset.internal.parquet.RowGroup.Page;
import io.jarquet.schema.internal.rows.BooleanColumn;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.DoubleColumn;
import io.jarquet.schema.internal.rows.IntColumn;
import io.jarquet.schema.internal.rows.IntColumn.Trend;
import io.jarquet.schema.internal.rows.NarrowColumn;
import io.jarquet.schema.internal.rows.OwnerColumn;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.rows.WideColumn;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;

/** Turns a table's buffered rows into compressed Parquet pages. One thread uses it, for any number of tables. */
public final class RowGroupEncoder implements AutoCloseable {
    /** Most chunks are one page. zstd finds repeats, such as a library's next version, only within a page. */
    private static final int PAGE_ROWS = 1 << 20;

    private final PageBuffer page = new PageBuffer();
    private final Dictionary dictionary = new Dictionary();
    private final int pageRows;
    private int[] indexes = new int[0];
    private int[] runStarts = new int[0];

    public RowGroupEncoder() {
        this(PAGE_ROWS);
    }

    /** @param pageRows a multiple of 64, so that a page starts at a word of the presence bitmaps */
    RowGroupEncoder(int pageRows) {
        this.pageRows = pageRows;
    }

    /** Encodes a table that has at least one row. */
    public RowGroup encode(Table table) {
        int room = Math.min(pageRows, table.rowCount());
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
        Range ids = Range.of(table.owner().ids(), 0, table.owner().runCount());
        return new RowGroup(table.rowCount(), ids.least(), ids.greatest(), chunks);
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
            int first = owner.runOf(start);
            int count = owner.runOf(end - 1) + 1 - first;
            putOwnerRuns(owner, first, count, start, end);
            Range.of(owner.ids(), first, count).widen(statistics);
            pages.add(new Page(end - start, page.size(), page.compress(), statistics));
        }
        page.putLongs(owner.ids(), 0, runs);
        return new Chunk(Encoding.RLE_DICTIONARY, page.toDictionary(runs), pages);
    }

    /** Writes the parts of some runs that lie in the rows from {@code start} to {@code end}. */
    private void putOwnerRuns(OwnerColumn owner, int first, int count, int start, int end) {
        int width = page.putIndexWidth(owner.runCount());
        for (int run = first; run < first + count; run++) {
            page.putRun(Math.min(end, owner.end(run)) - Math.max(start, owner.start(run)), run, width);
        }
    }

    private Chunk encodeValues(Column column) {
        Trend trend = column instanceof IntColumn integers && column.valueCount() > 0 ? integers.trend() : Trend.NONE;
        boolean isRising = trend == Trend.RISING;
        NarrowColumn indexed =
                !isRising && column instanceof NarrowColumn narrow && dictionary.reset(narrow) ? narrow : null;
        Statistics<?> bounds = Statistics.createStats(ParquetSchema.of(column));
        List<Page> pages = new ArrayList<>();
        int firstValue = 0;
        for (int start = 0; start < column.table().rowCount(); start += pageRows) {
            int rows = Math.min(pageRows, column.table().rowCount() - start);
            int present = countPresent(column, start, rows);
            if (column.isOptional()) {
                page.putDefinitionLevels(column, start, rows, present);
            }
            if (isRising) {
                putRising((IntColumn) column, firstValue, present, bounds);
            } else if (indexed != null && trend == Trend.REPEATING) {
                putRuns(indexed, firstValue, present);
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

    /** Writes indexes as runs, and looks up only the first value of each. */
    private void putRuns(NarrowColumn column, int from, int count) {
        if (runStarts.length <= count) {
            runStarts = new int[indexes.length + 1];
        }
        int runs = findRuns(column.values(), from, count);
        dictionary.lookUp(indexes, 0, runs, indexes);
        int width = page.putIndexWidth(dictionary.size());
        for (int run = 0; run < runs; run++) {
            page.putRun(runStarts[run + 1] - runStarts[run], indexes[run], width);
        }
    }

    /** Puts the value of each run in {@link #indexes}, and its start and the last one's end in {@link #runStarts}. */
    private int findRuns(int[] values, int from, int count) {
        int[] firsts = indexes;
        int[] starts = runStarts;
        int runs = 0;
        int previous = count == 0 ? 0 : ~values[from];
        for (int i = 0; i < count; i++) {
            int value = values[from + i];
            firsts[runs] = value;
            starts[runs] = i;
            // No processor can predict where a run ends, so this adds 1 or 0 without a branch.
            runs += ((value - previous) | (previous - value)) >>> 31;
            previous = value;
        }
        starts[runs] = count;
        return runs;
    }

    private void putRising(IntColumn column, int from, int count, Statistics<?> bounds) {
        page.putDeltas(column.values(), from, count, indexes);
        Range.of(column.values(), from, count).widen(bounds);
    }

    private void putWide(WideColumn column, int from, int count, Statistics<?> bounds) {
        page.putLongs(column.values(), from, count);
        // Readers disagree on where NaN sorts, so any bounds on doubles would make one skip rows that match.
        if (!(column instanceof DoubleColumn)) {
            Range.of(column.values(), from, count).widen(bounds);
        }
    }

    private void putNarrow(NarrowColumn column, int from, int count, Statistics<?> bounds) {
        if (column instanceof BooleanColumn) {
            int trues = page.putBits(column.values(), from, count);
            if (trues > 0) {
                bounds.updateStats(true);
            }
            if (trues < count) {
                bounds.updateStats(false);
            }
        } else {
            page.putInts(column.values(), from, count);
            Range.of(column.values(), from, count).widen(bounds);
        }
    }

    /** Returns how many of the rows from {@code start}, a multiple of 64, are not NULL. */
    private static int countPresent(Column column, int start, int rows) {
        if (!column.isOptional()) {
            return rows;
        }
        int present = 0;
        for (long word : column.presenceWords(start / Long.SIZE, (rows + Long.SIZE - 1) / Long.SIZE)) {
            present += Long.bitCount(word);
        }
        return present;
    }
}
