package io.jarquet.extract.internal.scan;

import io.jarquet.dataset.internal.commit.DatasetWriter;
import io.jarquet.dataset.internal.manifest.Census;
import io.jarquet.dataset.internal.manifest.IdSet;
import io.jarquet.dataset.internal.manifest.Outdated;
import io.jarquet.dataset.internal.storage.Storage;
import io.jarquet.extract.internal.archive.RecentEntries;
import io.jarquet.extract.internal.scan.WorkQueue.Work;
import io.jarquet.ingest.internal.walk.Walker;
import io.jarquet.ingest.internal.zip.Headroom;
import io.jarquet.schema.JarquetException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a scan. A thread walks, workers read, and the calling thread commits and reports progress. */
public final class ScanJob {
    private static final long TICK_NANOS = Duration.ofMillis(100).toNanos();
    private static final long LONGEST_INTERVAL_NANOS = Duration.ofMinutes(10).toNanos();

    private final ScanSettings settings;
    private final Storage storage;
    private final WorkQueue queue = new WorkQueue();
    private final LongAdder inflatedClasses = new LongAdder();
    private final RecentEntries recent =
            RecentEntries.forHeap(Runtime.getRuntime().maxMemory());
    private final Crew crew = new Crew(queue::cancel);
    private volatile @Nullable DatasetWriter openWriter;

    public ScanJob(ScanSettings settings, Storage storage) {
        this.settings = settings;
        this.storage = storage;
    }

    /** Asks the scan to drop the files in hand, commit the finished ones and return. Any thread may call this. */
    public void stop() {
        queue.cancel();
    }

    /** Deletes the staged files of a scan that has not stopped in time, just before its process ends. */
    public void abandon() {
        DatasetWriter writer = openWriter;
        if (writer != null) {
            writer.abandon();
        }
    }

    public ScanResult run(Consumer<Progress> listener) {
        return runWith((known, writer, committer) -> {
            try (crew) {
                start(known, writer, committer);
                committer.create();
                supervise(
                        committer,
                        () -> listener.accept(
                                queue.progress(inflatedClasses.sum() + recent.hits(), known.unchanged())));
            }
            return queue.isAllDone();
        });
    }

    /** Walks and commits on this thread, and leaves the reading to a delegate, which it closes. */
    public ScanResult runInRounds(Delegate delegate) {
        return runWith((known, writer, committer) -> {
            try (delegate) {
                committer.create();
                Rounds rounds = new Rounds(delegate, writer, committer);
                known.walk(() -> {}, rounds::add);
                rounds.flush();
            }
            return true;
        });
    }

    /** The part of a scan between opening the dataset and its last commit. */
    private interface Reading {
        /** Returns whether every file was read. */
        boolean run(KnownFiles known, DatasetWriter writer, Committer committer);
    }

    private ScanResult runWith(Reading reading) {
        Walker walker = settings.newWalker();
        if (!DatasetWriter.exists(storage) && !findsAnything(walker)) {
            throw nothingFound();
        }
        try (DatasetWriter writer = DatasetWriter.open(storage, settings.optionsIfNew());
                Committer committer = new Committer(writer, settings.realPaths())) {
            settings.requireAgreement(storage.name(), writer.manifest());
            openWriter = writer;
            KnownFiles known = new KnownFiles(writer, walker, settings);
            try {
                return finish(reading.run(known, writer, committer), known, writer, committer);
            } catch (JarquetException e) {
                throw writer.withUpgrade(e);
            }
        } catch (CancellationException e) {
            // A worker that was left behind has failed since, and its rows cannot be committed.
            crew.throwFailure();
            throw e;
        } finally {
            if (crew.wasInterrupted()) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void start(KnownFiles known, DatasetWriter writer, Committer committer) {
        crew.start("jarquet-walk", () -> {
            known.walk(queue::throwIfCancelled, queue::put);
            queue.end();
        });
        var shared = new Worker.Shared(
                writer.manifest().readingOptions(),
                writer::newFiles,
                new SeenClasses(writer.snapshot()),
                recent,
                queue::throwIfCancelled,
                inflatedClasses,
                new Headroom.Heap(Runtime.getRuntime().maxMemory(), settings.threads()),
                settings.bufferBytes());
        for (int i = 1; i <= settings.threads(); i++) {
            int number = i;
            crew.start("jarquet-worker-" + i, () -> work(number, shared, committer));
        }
    }

    private void work(int number, Worker.Shared shared, Committer committer) {
        Work work = queue.take(number);
        if (work == null) {
            return;
        }
        IdBlock archiveIds = new IdBlock(committer.nextArchiveId);
        try (Worker worker = new Worker(shared, committer.newLane(shared.bufferBytes()), archiveIds::take)) {
            for (; work != null; work = queue.take(number)) {
                try {
                    worker.scan(work);
                    queue.done(work);
                } catch (JarquetException | CancellationException e) {
                    throw e;
                } catch (OutOfMemoryError e) {
                    throw failedAt(
                            work, "out of memory; use fewer --threads, or more memory, as in JAVA_OPTS=-Xmx4g", e);
                } catch (RuntimeException e) {
                    throw failedAt(work, "internal error (" + e + "); --exclude passes over the file", e);
                }
            }
            worker.flush();
        }
    }

    private void supervise(Committer committer, Runnable report) {
        long interval = settings.firstCommit().toNanos();
        long due = System.nanoTime() + interval;
        while (!queue.isCancelled() && !crew.await(Math.min(TICK_NANOS, Math.max(1, due - System.nanoTime())))) {
            report.run();
            if (System.nanoTime() - due >= 0) {
                try {
                    committer.commitSoFar();
                } catch (CancellationException e) {
                    // A worker has failed, and closing the crew says why.
                    return;
                }
                interval = Math.min(2 * interval, LONGEST_INTERVAL_NANOS);
                due = System.nanoTime() + interval;
            }
        }
    }

    private ScanResult finish(boolean complete, KnownFiles known, DatasetWriter writer, Committer committer) {
        IdSet dropped = new IdSet();
        long missing = 0;
        boolean refusesToPrune = false;
        if (complete) {
            KnownFiles.Gone gone = known.gone(writer.snapshot());
            missing = gone.files().size();
            dropped.addAll(gone.obsolete());
            if (missing + gone.poms().size() + dropped.size() == 0 && !known.hasMetAny()) {
                throw nothingFound();
            }
            refusesToPrune =
                    missing + gone.poms().size() > 0 && !known.emptiedRoots().isEmpty();
            if (settings.prunes() && !refusesToPrune) {
                dropped.addAll(gone.files());
                dropped.addAll(gone.poms());
            }
        }
        Census census = committer.commitLast(complete, dropped, settings.prunes() && !refusesToPrune ? missing : 0);
        if (refusesToPrune) {
            throw emptied(known.emptiedRoots());
        }
        var files = new ScanResult.FileCounts(committer.added(), committer.changed(), known.unchanged(), missing);
        return new ScanResult(
                complete,
                files,
                known.warnings(),
                census,
                writer.manifest(),
                writer.upgradedFrom(),
                Outdated.of(writer.manifest(), writer.snapshot()));
    }

    /** Looks before a new dataset is made, so that a mistyped path leaves no empty one behind. */
    private static boolean findsAnything(Walker walker) {
        try {
            walker.walk(file -> {
                throw new CancellationException();
            });
            return false;
        } catch (CancellationException found) {
            return true;
        }
    }

    private JarquetException emptied(List<String> roots) {
        return new JarquetException(String.join(", ", roots) + ": had files, and now has none that can be read"
                + (settings.hasGlobs() ? " and pass --include and --exclude" : "")
                + ", so nothing was pruned; mount it again, or add --allow-empty if they have really gone");
    }

    private JarquetException nothingFound() {
        return new JarquetException("%s: no archives or class files found%s"
                .formatted(
                        String.join(", ", settings.realPaths().keySet()),
                        settings.hasGlobs() ? " that pass --include and --exclude" : ""));
    }

    private static JarquetException failedAt(Work work, String message, Throwable cause) {
        return new JarquetException(work.file().key() + ": " + message, cause);
    }
}
