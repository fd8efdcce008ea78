package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.commit.NewFiles;
import io.jarquet.dataset.internal.commit.Rewrite;
import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.DataFile;
import io.jarquet.dataset.internal.manifest.HistoryEntry;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Snapshot;
import io.jarquet.dataset.internal.parquet.RowGroupEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** Turns a scan's batches into commits, on one thread, while the workers fill the next batch. */
final class Committer implements AutoCloseable {
    final AtomicLong nextArchiveId;

    private final AtomicLong nextClassId;
    private final DatasetWriter writer;
    private final Map<String, String> paths;
    private final Instant started = Instant.now();
    private final List<Lane> lanes = new ArrayList<>();
    private final List<NewFiles> unfinished = new ArrayList<>();
    private final ChangeLog changes;
    private volatile Batch open;
    private long added;
    private long changed;

    Committer(DatasetWriter writer, Map<String, String> paths) {
        this.writer = writer;
        this.paths = paths;
        this.nextArchiveId = new AtomicLong(writer.manifest().nextArchiveId());
        this.nextClassId = new AtomicLong(writer.manifest().nextClassId());
        this.changes = new ChangeLog(writer, started);
        this.open = new Batch(writer.newFiles());
    }

    /** Makes a worker's lane. Any thread may call this. */
    Lane newLane(long bufferBytes) {
        synchronized (lanes) {
            Lane lane = new Lane(() -> open, nextClassId, bufferBytes);
            lanes.add(lane);
            return lane;
        }
    }

    /** Gives a new dataset its first commit, of no rows, so that it can be opened from now on. */
    void create() {
        if (writer.manifest().commit() == 0) {
            commit(writer.prepare(List.of(), Set.of()), false, false, 0);
        }
    }

    /** Commits the files that are finished. The classes of those that are not go too, as orphans for now. */
    void commitSoFar() {
        Batch batch = seal();
        List<DataFile> files = batch.finish();
        if (!files.isEmpty()) {
            commit(prepare(files, batch.dropped, new IdSet()), true, false, 0);
        }
    }

    /** Commits whole files whose rows were written elsewhere. */
    void commitRound(List<WorkQueue.Work> round, Delegate.Written written) {
        round.forEach(work -> open.add(work, List.of()));
        open.addWritten(written.files());
        nextArchiveId.set(written.nextArchiveId());
        nextClassId.set(written.nextClassId());
        commitSoFar();
    }

    /** Commits all that the stopped workers have left, and drops these top-level archives besides. */
    Census commitLast(boolean complete, IdSet dropped, long prunedFiles) {
        Batch batch = seal();
        Snapshot prepared = prepare(batch.finish(), batch.dropped, dropped);
        Census census = Census.of(prepared);
        commit(prepared, census.orphans() > 0, complete, prunedFiles);
        return census;
    }

    long added() {
        return added;
    }

    long changed() {
        return changed;
    }

    /** Lets go of what was not committed. */
    @Override
    public void close() {
        synchronized (lanes) {
            lanes.forEach(Lane::close);
        }
        open.files.close();
        unfinished.forEach(NewFiles::close);
    }

    /** Opens a new batch, and returns the old one once no lane holds rows of it. */
    private Batch seal() {
        Batch batch = open;
        unfinished.clear();
        unfinished.add(batch.files);
        open = new Batch(writer.newFiles());
        List<Lane> attached;
        synchronized (lanes) {
            attached = List.copyOf(lanes);
        }
        attached.forEach(Lane::catchUp);
        added += batch.added();
        changed += batch.changed();
        return batch;
    }

    private Snapshot prepare(List<DataFile> files, IdSet replaced, IdSet gone) {
        IdSet droppedArchives = new IdSet();
        droppedArchives.addAll(replaced);
        droppedArchives.addAll(gone);
        try (NewFiles copies = writer.newFiles();
                RowGroupEncoder encoder = new RowGroupEncoder()) {
            changes.write(files, replaced, gone, copies, encoder);
            Rewrite rewrite = new Rewrite(writer.snapshot(), copies, encoder);
            rewrite.dropArchives(droppedArchives);
            List<DataFile> all = new ArrayList<>(copies.finish());
            all.addAll(files);
            return writer.prepare(all, rewrite.replaced());
        }
    }

    private void commit(Snapshot prepared, boolean hasOrphans, boolean finished, long pruned) {
        writer.commit(
                prepared,
                nextArchiveId.get(),
                nextClassId.get(),
                hasOrphans,
                HistoryEntry.now("scan", paths, started, finished, added, changed, pruned));
    }
}
