package io.jarquet.dataset.internal.cache;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Runs requests side by side, on threads of their own, so that a caller can be cancelled while a server is silent. */
final class Transfers implements AutoCloseable {
    private static final int THREADS = 6;
    private static final long PAUSE_MILLIS = 100;

    private final Runnable whileWaiting;
    private final Lock turn = new ReentrantLock();
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS, task -> {
        Thread thread = new Thread(task, "jarquet-transfer");
        thread.setDaemon(true);
        return thread;
    });

    /** Throws an {@link IOException} only for a fault of the local disk. */
    interface Task {
        void run() throws IOException;
    }

    Transfers(Runnable whileWaiting) {
        this.whileWaiting = whileWaiting;
    }

    /** Does work that no other thread does meanwhile, so that two questions never fetch the same bytes. */
    void inTurn(FileCache cache, Task work) {
        try {
            turn.lockInterruptibly();
        } catch (InterruptedException e) {
            throw interrupted();
        }
        try {
            work.run();
        } catch (IOException e) {
            throw Thread.currentThread().isInterrupted() ? interrupted() : cache.failure(e);
        } finally {
            turn.unlock();
        }
    }

    /** Waits for all the tasks. The first failure cancels the rest. */
    void runAll(List<Task> tasks) throws IOException {
        List<Future<?>> started = new ArrayList<>();
        try {
            for (Task task : tasks) {
                started.add(threads.submit(() -> {
                    task.run();
                    return task;
                }));
            }
            for (Future<?> future : started) {
                while (!isDone(future)) {
                    whileWaiting.run();
                }
                whileWaiting.run();
            }
        } catch (RejectedExecutionException e) {
            throw new CancellationException("the dataset was closed");
        } finally {
            started.forEach(future -> future.cancel(true));
        }
    }

    private static boolean isDone(Future<?> future) throws IOException {
        try {
            future.get(PAUSE_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            } else if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            } else if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw new IllegalStateException(e);
        }
    }

    private static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("the question was interrupted");
    }

    @Override
    public void close() {
        threads.shutdownNow().forEach(waiting -> ((Future<?>) waiting).cancel(false));
    }
}
