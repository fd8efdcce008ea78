package io.jarquet.extract.internal.scan;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;

/** The threads of one scan. The first that fails cancels the others. */
final class Crew implements AutoCloseable {
    /** A thread that has not noticed a stop by now is stuck, as in a read from a server that has gone. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final List<Thread> threads = new ArrayList<>();
    private final AtomicReference<Throwable> failure = new AtomicReference<>();
    private final Runnable cancel;
    private boolean interrupted;

    Crew(Runnable cancel) {
        this.cancel = cancel;
    }

    void start(String name, Runnable task) {
        Thread thread = new Thread(
                () -> {
                    try {
                        task.run();
                    } catch (CancellationException e) {
                        // This thread only noticed a stop, or the failure of another.
                    } catch (RuntimeException | Error e) {
                        failure.compareAndSet(null, e);
                        cancel.run();
                    }
                },
                name);
        thread.setDaemon(true);
        thread.start();
        threads.add(thread);
    }

    /** Waits at most this long, and returns whether every thread has ended. An interrupt cancels them. */
    boolean await(long nanos) {
        long deadline = System.nanoTime() + nanos;
        for (Thread thread : threads) {
            try {
                TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
            } catch (InterruptedException e) {
                interrupted = true;
                cancel.run();
            }
            if (thread.isAlive()) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether {@link #await} has swallowed an interrupt, which would have closed the files of a commit. */
    boolean wasInterrupted() {
        return interrupted;
    }

    /**
     * Stops the threads, and throws what the first one to fail did. One that is stuck is left behind: interrupting it would
     * not end every read, and would close the data files that all of them share.
     */
    @Override
    public void close() {
        cancel.run();
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        boolean ended = false;
        while (!ended && deadline - System.nanoTime() > 0) {
            ended = await(deadline - System.nanoTime());
        }
        throwFailure();
    }

    /** Throws what the first thread to fail did, if one has. */
    void throwFailure() {
        Throwable first = failure.getAndSet(null);
        if (first instanceof Error error) {
            throw error;
        } else if (first != null) {
            throw (RuntimeException) first;
        }
    }
}
