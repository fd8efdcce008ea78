package io.jarquet.web.internal.work;

import io.jarquet.schema.JarquetException;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One piece of slow work, for which any number of readers may wait. */
public final class Job {
    private final Duration limit;
    private final FutureTask<Stored> task;
    private volatile long askedAt = System.nanoTime();
    private volatile @Nullable Long startedAt;
    private volatile @Nullable Stored result;
    private volatile String whyStopped = "The server is moving on to a new commit. Ask again.";

    Job(Supplier<Stored> work, Duration limit) {
        this.limit = limit;
        task = new FutureTask<>(() -> {
            startedAt = System.nanoTime();
            Stored stored = work.get();
            result = stored;
            return stored;
        });
    }

    /** Returns the result, or null if it takes longer than {@code patience}. Throws if the work failed or was stopped. */
    @Nullable
    Stored await(Duration patience) {
        askedAt = System.nanoTime() + patience.toNanos();
        try {
            return task.get(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (TimeoutException e) {
            return null;
        } catch (CancellationException e) {
            throw new JarquetException(whyStopped, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the server is stopping");
        } catch (ExecutionException e) {
            throw e.getCause() instanceof JarquetException failure
                    ? failure
                    : new JarquetException("internal error: " + e.getCause(), e);
        }
    }

    /** Returns how far it has come, in words. */
    public String progress() {
        return startedAt == null
                ? "Waiting for other readers' questions…"
                : "Working… " + running().toSeconds() + " s";
    }

    Runnable task() {
        return task;
    }

    boolean isDone() {
        return task.isDone();
    }

    @Nullable
    Stored result() {
        return result;
    }

    Duration unasked() {
        return Duration.ofNanos(System.nanoTime() - askedAt);
    }

    void stopIfOverdue() {
        if (!isDone() && running().compareTo(limit) > 0) {
            stop("Stopped at the time limit of " + limit.toSeconds() + " s.");
        }
    }

    /** Interrupts the work, which makes its session end the statement. */
    void stop(String why) {
        whyStopped = why;
        task.cancel(true);
    }

    private Duration running() {
        Long start = startedAt;
        return start == null ? Duration.ZERO : Duration.ofNanos(System.nanoTime() - start);
    }
}
