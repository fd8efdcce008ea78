package io.jarquet.dataset.internal.manifest;

import io.jarquet.dataset.internal.parquet.ParquetReader;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.RowBuffer;
import io.jarquet.schema.internal.rows.Table;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;

/** A set of data files for each table, and the way to read their rows. */
public record Snapshot(Storage storage, Map<String, List<DataFile>> tables) {
    public List<DataFile> files(Table table) {
        return tables.getOrDefault(table.name(), List.of());
    }

    public long rows(Table table) {
        return files(table).stream().mapToLong(DataFile::rows).sum();
    }

    /**
     * Reads a table a row group at a time. {@code visitor} finds each one in the table's own columns.
     *
     * @param buffer the one that holds {@code table}; it is emptied after each visit
     * @param columns those to fill, besides the first
     */
    public void forEachRowGroup(RowBuffer buffer, Table table, List<? extends Column> columns, Runnable visitor) {
        for (DataFile file : files(table)) {
            read(file, table, columns, id -> true, () -> {
                visitor.run();
                buffer.clear();
            });
        }
    }

    /** Adds the rows of one file whose owners are accepted to {@code table}, and reports after each row group. */
    public void read(
            DataFile file, Table table, List<? extends Column> columns, LongPredicate owners, Runnable afterRowGroup) {
        try (SeekableByteChannel channel = storage.open(file.path())) {
            ParquetReader reader = new ParquetReader(channel, table);
            if (reader.columnCount() != file.columns()) {
                throw new IOException(
                        "it has " + reader.columnCount() + " columns, and " + file.columns() + " were committed");
            }
            for (int rowGroup : reader.rowGroupsByOwner()) {
                reader.read(rowGroup, columns, owners);
                afterRowGroup.run();
            }
        } catch (IOException e) {
            throw StorageFailure.reading(storage, file.path(), e);
        }
    }
}
