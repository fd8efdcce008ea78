package io.jarquet.catalog.internal.engine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.duckdb.DuckDBConnection;

/**
 * Stops the statement of a thread that is interrupted, and every statement when the database closes. A thread inside
 * DuckDB cannot see its own interruption, so another looks for it.
 */
final class Watchdog {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(40);
    private static final int PAUSES_AT_CLOSE = 50;

    private final Map<DuckDBConnection, Thread> running = new ConcurrentHashMap<>();
    private volatile boolean isClosed;

    void start() {
        Thread thread = new Thread(
                () -> {
                    while (!isClosed) {
                        patrol();
                    }
                },
                "jarquet-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Notes that the current thread is about to use the connection. */
    void enter(DuckDBConnection connection) {
        running.put(connection, Thread.currentThread());
    }

    /** Once this has returned, no other thread touches the connection, so it can be closed. */
    synchronized void leave(DuckDBConnection connection) {
        running.remove(connection);
    }

    /** Throws if the current thread's question is cancelled. The thread stays interrupted. */
    void check() {
        if (isClosed || Thread.currentThread().isInterrupted()) {
            throw new CancellationException(isClosed ? "the dataset was closed" : "the question was interrupted");
        }
    }

    /** Returns how far the one statement that runs has come, or -1. */
    synchronized int percent() {
        List<DuckDBConnection> busy = List.copyOf(running.keySet());
        return busy.size() == 1 ? NativeConnection.percent(busy.get(0)) : -1;
    }

    /** Stops all statements, and waits a little for them to let go of their files. */
    void close() {
        isClosed = true;
        running.values().removeIf(thread -> thread.equals(Thread.currentThread()));
        for (int pause = 0; pause < PAUSES_AT_CLOSE && !running.isEmpty(); pause++) {
            patrol();
        }
    }

    private void patrol() {
        interruptCancelled();
        LockSupport.parkNanos(PAUSE_NANOS);
    }

    private synchronized void interruptCancelled() {
        running.forEach((connection, thread) -> {
            if (isClosed || thread.isInterrupted()) {
                NativeConnection.interrupt(connection);
            }
        });
    }
}
