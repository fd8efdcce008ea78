package io.jarquet.dataset.internal.parquet;

import io.jarquet.dataset.internal.parquet.RowGroup.Chunk;
import io.jarquet.dataset.internal.parquet.RowGroup.Page;
import io.jarquet.schema.internal.rows.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.MessageType;

/** Lays out row groups as one Parquet file. This is the only class that talks to {@link ParquetFileWriter}. */
public final class ParquetWriter {
    private static final int PAGE_INDEX_TEXT_BYTES = 64;

    private final ParquetFileWriter file;
    private final List<ColumnDescriptor> columns;
    private long position;

    /** Starts a file of {@code table}'s schema. {@link #finish} closes the stream. */
    public ParquetWriter(Table table, OutputStream out) throws IOException {
        MessageType schema = ParquetSchema.of(table);
        columns = schema.getColumns();
        // A chunk's bounds are never shortened, since a reader may take them for its least and greatest values.
        file = new ParquetFileWriter(
                new Target(out),
                schema,
                ParquetFileWriter.Mode.CREATE,
                Long.MAX_VALUE,
                0,
                PAGE_INDEX_TEXT_BYTES,
                Integer.MAX_VALUE,
                false);
        file.start();
    }

    /** Writes no page indexes. Most chunks are one page, so they would only repeat the footer. */
    @SuppressWarnings("deprecation") // The other forms of writeDataPage build them.
    public void append(RowGroup rowGroup) throws IOException {
        file.startBlock(rowGroup.rows());
        for (int i = 0; i < columns.size(); i++) {
            Chunk chunk = rowGroup.chunks().get(i);
            file.startColumn(columns.get(i), rowGroup.rows(), CompressionCodecName.ZSTD);
            DictionaryPage dictionary = chunk.dictionary();
            if (dictionary != null) {
                file.writeDictionaryPage(dictionary);
            }
            for (Page page : chunk.pages()) {
                file.writeDataPage(
                        page.rows(),
                        page.uncompressedBytes(),
                        page.compressed(),
                        page.statistics(),
                        Encoding.RLE,
                        Encoding.RLE,
                        chunk.encoding());
            }
            file.endColumn();
        }
        file.endBlock();
    }

    /** Returns the bytes written so far. */
    public long size() {
        return position;
    }

    public void finish() throws IOException {
        file.end(Map.of());
    }

    private final class Target extends PositionOutputStream implements OutputFile {
        private final OutputStream out;

        Target(OutputStream out) {
            this.out = out;
        }

        @Override
        public PositionOutputStream create(long blockSizeHint) {
            return this;
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSizeHint) {
            return this;
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }

        @Override
        public long getPos() {
            return position;
        }

        @Override
        public void write(int value) throws IOException {
            out.write(value);
            position++;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            position += length;
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }
}
