package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.DatasetOptions;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.archive.RecentEntries;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import io.jarquet.ingest.internal.walk.InputFile;
import io.jarquet.ingest.internal.zip.Headroom;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.LongSupplier;

/** A worker of a {@link Delegate}. It stages data files of its own, and is given all its ids. */
public final class SoloWorker implements AutoCloseable {
    private final Batch batch;
    private final Lane lane;
    private final Worker worker;

    /**
     * Makes a worker for one thread.
     *
     * @param classes must ignore the free ids that it is offered
     * @param heapBytes the worker's part of the heap
     */
    public SoloWorker(
            Storage storage,
            DatasetOptions options,
            ClassRegistry classes,
            LongSupplier archiveIds,
            long heapBytes,
            Runnable throwIfCancelled) {
        long bufferBytes = ScanSettings.bufferBytes(heapBytes);
        batch = new Batch(NewFiles.ofHelper(storage));
        lane = new Lane(() -> batch, new AtomicLong(), bufferBytes);
        var shared = new Worker.Shared(
                options,
                () -> NewFiles.ofHelper(storage),
                classes,
                RecentEntries.forHeap(heapBytes),
                throwIfCancelled,
                new LongAdder(),
                new Headroom.Heap(Runtime.getRuntime().maxMemory(), 1),
                bufferBytes);
        worker = new Worker(shared, lane, archiveIds);
    }

    public void scan(InputFile file) {
        worker.scan(new Work(file, WorkQueue.REPLACES_NOTHING));
    }

    /** Returns how much text has been hashed for rows, which is work that neither allocation nor output shows. */
    long hashedBytes() {
        return worker.hashedBytes();
    }

    /** Returns the files that hold all that was scanned. */
    public List<DataFile> finish() {
        worker.flush();
        return batch.finish();
    }

    @Override
    public void close() {
        worker.close();
        batch.files.close();
        lane.close();
    }
}
