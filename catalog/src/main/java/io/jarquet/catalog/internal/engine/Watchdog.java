package io.jarquet.catalog.internal.engine;

import java.lang.reflect.Method;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBPreparedStatement;
import org.duckdb.QueryProgress;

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

    void leave(DuckDBConnection connection) {
        running.remove(connection);
    }

    /** Throws if the current thread's question is cancelled. The thread stays interrupted. */
    void check() {
        if (isClosed || Thread.currentThread().isInterrupted()) {
            throw new CancellationException(isClosed ? "the dataset was closed" : "the question was interrupted");
        }
    }

    /** Returns how far the one statement that runs has come, or -1. */
    int percent() {
        List<DuckDBConnection> busy = List.copyOf(running.keySet());
        if (busy.size() != 1) {
            return -1;
        }
        try (var statement = busy.get(0).createStatement()) {
            QueryProgress progress =
                    statement.unwrap(DuckDBPreparedStatement.class).getQueryProgress();
            return progress == null ? -1 : (int) progress.getPercentage();
        } catch (SQLException closedMeanwhile) {
            return -1;
        }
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
        running.forEach((connection, thread) -> {
            if (isClosed || thread.isInterrupted()) {
                interrupt(connection);
            }
        });
        LockSupport.parkNanos(PAUSE_NANOS);
    }

    /** The driver's public {@code Statement.cancel} does nothing once rows stream. */
    private static void interrupt(DuckDBConnection connection) {
        try {
            Method interrupt = DuckDBConnection.class.getDeclaredMethod("interrupt");
            interrupt.setAccessible(true);
            interrupt.invoke(connection);
        } catch (ReflectiveOperationException closedMeanwhile) {
            // A closed connection runs nothing.
        }
    }
}
