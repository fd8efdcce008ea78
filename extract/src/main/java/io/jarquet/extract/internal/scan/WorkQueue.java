package io.jarquet.extract.internal.scan;

import io.jarquet.ingest.internal.walk.InputFile;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The files that have been found and not yet read. {@link Stretches} decides their order. */
final class WorkQueue {
    /** Keeps the walk a bounded way ahead of the workers: about 20 MB of paths. */
    private static final int CAPACITY = 20_000;

    /** A walk that has filled the queue sleeps until it is this short. Waking it for each file takes two switches. */
    private static final int REFILL_AT = CAPACITY * 3 / 4;

    static final long REPLACES_NOTHING = 0;

    /** A file to read, and the top-level archive whose rows it replaces. */
    record Work(InputFile file, long replaces) {}

    private final Stretches waiting = new Stretches();
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition hasRoom = lock.newCondition();
    private final Condition hasWork = lock.newCondition();
    private final LongAdder filesFound = new LongAdder();
    private final LongAdder bytesFound = new LongAdder();
    private final LongAdder filesDone = new LongAdder();
    private final LongAdder bytesDone = new LongAdder();
    private volatile boolean ended;
    private volatile boolean cancelled;

    /** Adds a file, waiting for room. */
    void put(Work work) {
        lock.lock();
        try {
            while (waiting.size() >= CAPACITY && !cancelled) {
                hasRoom.awaitUninterruptibly();
            }
            waiting.add(work);
            filesFound.increment();
            bytesFound.add(work.file().size());
            hasWork.signal();
        } finally {
            lock.unlock();
        }
    }

    /** Returns the next file for the worker of this number, waiting for one, or null if there will be no more. */
    @Nullable
    Work take(int worker) {
        lock.lock();
        try {
            while (waiting.size() == 0 && !ended && !cancelled) {
                hasWork.awaitUninterruptibly();
            }
            if (waiting.size() <= REFILL_AT) {
                hasRoom.signal();
            }
            return cancelled || waiting.size() == 0 ? null : waiting.take(worker);
        } finally {
            lock.unlock();
        }
    }

    void done(Work work) {
        filesDone.increment();
        bytesDone.add(work.file().size());
    }

    /** Says that the walk has found every file. */
    void end() {
        ended = true;
        wakeAll();
    }

    void cancel() {
        cancelled = true;
        wakeAll();
    }

    /** Lets a thread in the middle of a walk or a file give up. */
    void throwIfCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    boolean isCancelled() {
        return cancelled;
    }

    boolean isAllDone() {
        return ended && filesDone.sum() == filesFound.sum();
    }

    Progress progress(long classEntries, long unchangedFiles) {
        return new Progress(
                filesDone.sum(),
                filesFound.sum(),
                bytesDone.sum(),
                bytesFound.sum(),
                classEntries,
                unchangedFiles,
                ended);
    }

    private void wakeAll() {
        lock.lock();
        try {
            hasRoom.signalAll();
            hasWork.signalAll();
        } finally {
            lock.unlock();
        }
    }
}
