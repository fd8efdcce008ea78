package io.jarquet.dataset.internal.commit;

import io.jarquet.dataset.internal.manifest.BlockChecksums;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.parquet.ParquetWriter;
import io.jarquet.dataset.internal.parquet.RowGroup;
import io.jarquet.dataset.internal.storage.Staging;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.schema.internal.rows.Table;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.CheckedOutputStream;

/** One data file that is being written, and what the manifest will say of it. */
final class StagedFile implements AutoCloseable {
    private final String path;
    private final int columns;
    private final BlockChecksums checksum = new BlockChecksums();
    private final OutputStream out;
    private final ParquetWriter writer;
    private long rows;
    private int rowGroups;
    private long minId;
    private long maxId;

    StagedFile(Storage storage, Table table, String path) throws IOException {
        this.path = path;
        this.columns = table.columns().size();
        this.out = storage.create(Staging.ofDataFile(storage, path));
        this.writer = new ParquetWriter(table, new CheckedOutputStream(out, checksum));
    }

    void append(RowGroup rowGroup) throws IOException {
        writer.append(rowGroup);
        minId = rows == 0 ? rowGroup.minId() : Math.min(minId, rowGroup.minId());
        maxId = Math.max(maxId, rowGroup.maxId());
        rows += rowGroup.rows();
        rowGroups++;
    }

    long size() {
        return writer.size();
    }

    int rowGroups() {
        return rowGroups;
    }

    DataFile finish() throws IOException {
        writer.finish();
        out.close();
        return new DataFile(
                path, rows, columns, writer.size(), DataFile.toHex(checksum), checksum.blocks(), minId, maxId);
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException ignored) {
            // Only an unfinished file is still open here, and it is about to be deleted.
        }
    }
}
