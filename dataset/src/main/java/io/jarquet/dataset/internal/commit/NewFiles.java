package io.jarquet.dataset.internal.commit;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.parquet.RowGroup;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.dataset.internal.storage.StorageFailure;
import io.jarquet.schema.internal.rows.RowBuffer;
import io.jarquet.schema.internal.rows.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Data files on their way into a commit. Any number of threads may write: each encodes its own row groups, and they
 * share one open file for each table, which keeps the number of files low.
 */
public final class NewFiles implements AutoCloseable {
    /** Bounds what a rescan rewrites to drop one archive, and what an open file's footer holds in memory. */
    public static final long FULL_FILE_BYTES = 256L << 20;

    private static final int FULL_FILE_ROW_GROUPS = 256;

    private final Storage storage;
    private final UnaryOperator<String> names;
    private final Map<String, TableFiles> byTable = new ConcurrentHashMap<>();

    /** Takes the means to name the next file of a table. */
    NewFiles(Storage storage, UnaryOperator<String> names) {
        this.storage = storage;
        this.names = names;
    }

    /** Starts files in a process that is not the dataset's writer, for the writer to commit. */
    public static NewFiles ofHelper(Storage storage) {
        return new NewFiles(storage, new FileNames(1)::next);
    }

    /** Writes every table that has rows, and empties the buffer. */
    public void write(RowBuffer buffer, RowGroupEncoder encoder) {
        for (Table table : buffer.all()) {
            write(table, encoder);
        }
        buffer.clear();
    }

    /** Writes a table's rows as one row group, and empties the table. Its buffer's text stays. */
    public void write(Table table, RowGroupEncoder encoder) {
        if (table.rowCount() > 0) {
            RowGroup rowGroup = encoder.encode(table);
            table.clear();
            try {
                byTable.computeIfAbsent(table.name(), name -> new TableFiles()).append(table, rowGroup);
            } catch (IOException e) {
                throw StorageFailure.writing(storage, e);
            }
        }
    }

    /** Ends and syncs the files. No thread may be writing. */
    public List<DataFile> finish() {
        List<DataFile> files = new ArrayList<>();
        try {
            for (TableFiles table : byTable.values()) {
                files.addAll(table.finish());
            }
        } catch (IOException e) {
            throw StorageFailure.writing(storage, e);
        }
        return files;
    }

    /** Lets go of files that were not finished. The dataset's writer deletes them. */
    @Override
    public void close() {
        byTable.values().forEach(TableFiles::abandon);
    }

    DataFile emptyFile(Table table) throws IOException {
        try (StagedFile file = start(table)) {
            return file.finish();
        }
    }

    private StagedFile start(Table table) throws IOException {
        return new StagedFile(storage, table, names.apply(table.name()));
    }

    private final class TableFiles {
        private final List<DataFile> finished = new ArrayList<>();
        private @Nullable StagedFile open;
        private @Nullable IOException failure;

        /** Syncing a full file can take a second, so the other threads go on with the next one meanwhile. */
        void append(Table table, RowGroup rowGroup) throws IOException {
            try (StagedFile full = appendToOpen(table, rowGroup)) {
                if (full != null) {
                    DataFile file = full.finish();
                    synchronized (this) {
                        finished.add(file);
                    }
                }
            } catch (IOException e) {
                synchronized (this) {
                    failure = e;
                }
                throw e;
            }
        }

        /** Returns the file if it is now full. */
        private synchronized @Nullable StagedFile appendToOpen(Table table, RowGroup rowGroup) throws IOException {
            // Other threads go on writing until they learn of a failure, and it has left the file half-written.
            if (failure != null) {
                throw failure;
            }
            try {
                StagedFile file = open == null ? start(table) : open;
                open = file;
                file.append(rowGroup);
                if (file.size() < FULL_FILE_BYTES && file.rowGroups() < FULL_FILE_ROW_GROUPS) {
                    return null;
                }
                open = null;
                return file;
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }

        synchronized List<DataFile> finish() throws IOException {
            if (failure != null) {
                throw failure;
            }
            if (open != null) {
                finished.add(open.finish());
                open = null;
            }
            return finished;
        }

        synchronized void abandon() {
            if (open != null) {
                open.close();
            }
        }
    }
}
