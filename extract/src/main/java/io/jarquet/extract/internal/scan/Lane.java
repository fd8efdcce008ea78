package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One worker's rows on their way into the open batch: whole classes, and the rows of whole files.
 *
 * <p>A lane looks up the open batch before it claims a class, and again before it takes a file's rows. Batches only
 * advance, so a class is never in a later commit than an entry that points at it, whichever worker claimed it.
 *
 * <p>The worker holds the lock only while it adds one class or one file. Between those, a commit can take the rows
 * without waiting for a huge archive to end.
 */
final class Lane implements AutoCloseable {
    final Tables classRows = new Tables();

    private final Tables archiveRows = new Tables();
    private final RowGroupEncoder encoder = new RowGroupEncoder();
    private final ReentrantLock lock = new ReentrantLock();
    private final Supplier<Batch> openBatch;
    private final IdBlock classIds;
    private final long bufferBytes;
    private Batch batch;
    private long unmeasuredBytes;

    /** Set once a change has failed, since the buffers may then hold part of a class, and once the scan has ended. */
    private boolean broken;

    Lane(Supplier<Batch> openBatch, AtomicLong nextClassId, long bufferBytes) {
        this.openBatch = openBatch;
        this.classIds = new IdBlock(nextClassId);
        this.bufferBytes = bufferBytes;
        this.batch = openBatch.get();
        classRows.onOverflow(table -> batch.files.write(table, encoder));
    }

    /** Lets {@code writer} add one class to {@link #classRows}, under the id that it is given. */
    <T> T addClass(int classBytes, Function<Long, T> writer) {
        return change(() -> {
            T result = writer.apply(classIds.take());
            // Measuring visits every column, which is too much to do for each small class.
            unmeasuredBytes += classBytes;
            if (unmeasuredBytes >= bufferBytes / 256
                    || classIds.isUsedUp()
                    || classRows.pool().usedBytes() >= bufferBytes) {
                unmeasuredBytes = 0;
                long used = classRows.usedBytes();
                if (used >= bufferBytes || classIds.isUsedUp()) {
                    flushClasses();
                }
                if (used >= 2 * bufferBytes) {
                    classRows.release();
                }
            }
            return result;
        });
    }

    /** Takes all the rows about one file on disk: those in a buffer, and any that had to be written already. */
    void addFile(WorkQueue.Work work, Tables rows, List<DataFile> spilled) {
        change(() -> {
            if (isFarFromBuffered(rows.archive.archives)) {
                batch.files.write(archiveRows, encoder);
            }
            archiveRows.append(rows);
            batch.add(work, spilled);
            if (archiveRows.usedBytes() >= bufferBytes / 4) {
                batch.files.write(archiveRows, encoder);
            }
            return batch;
        });
    }

    /** Writes the rows that belong to a batch that is no longer open. Any thread may call this. */
    void catchUp() {
        change(() -> batch);
    }

    long hashedBytes() {
        return classRows.pool().hashedBytes() + archiveRows.pool().hashedBytes();
    }

    /** Writes all rows now, on this thread, and gives back the memory that they took. */
    void flush() {
        change(() -> {
            flushAll();
            classRows.release();
            return batch;
        });
    }

    /** Also shuts out a worker that was left behind in a read, should it ever come back. */
    @Override
    public void close() {
        lock.lock();
        try {
            broken = true;
            encoder.close();
        } finally {
            lock.unlock();
        }
    }

    private <T> T change(Supplier<T> action) {
        lock.lock();
        try {
            if (broken) {
                throw new CancellationException();
            }
            broken = true;
            Batch open = openBatch.get();
            if (batch != open) {
                flushAll();
                batch = open;
            }
            T result = action.get();
            broken = false;
            return result;
        } finally {
            lock.unlock();
        }
    }

    /** A reader can skip a row group only if its range of ids is narrow. */
    private boolean isFarFromBuffered(Table archives) {
        Table buffered = archiveRows.archive.archives;
        return archives.rowCount() > 0
                && buffered.rowCount() > 0
                && archives.owner().id(0) - buffered.owner().id(0) >= IdBlock.SIZE;
    }

    private void flushAll() {
        flushClasses();
        batch.files.write(archiveRows, encoder);
    }

    private void flushClasses() {
        batch.files.write(classRows, encoder);
        classIds.retire();
    }
}
