package io.jarquet.queries.internal.report;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;

/** Does numbered tasks two at a time. A failure, or an interruption of the caller, cancels the other lane. */
public final class Lanes {
    private Lanes() {}

    public static void run(int tasks, IntConsumer task) {
        AtomicInteger next = new AtomicInteger();
        Runnable lane = () -> {
            try {
                for (int i; (i = next.getAndIncrement()) < tasks; ) {
                    task.accept(i);
                }
            } finally {
                next.set(tasks);
            }
        };
        if (tasks < 2) {
            lane.run();
            return;
        }
        AtomicReference<Throwable> failure = new AtomicReference<>();
        Thread second = new Thread(lane, "jarquet-report");
        second.setUncaughtExceptionHandler((thread, thrown) -> failure.set(thrown));
        second.start();
        try {
            lane.run();
            second.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the question was interrupted");
        } finally {
            stop(second);
        }
        if (failure.get() instanceof RuntimeException thrown) {
            throw thrown;
        } else if (failure.get() instanceof Error thrown) {
            throw thrown;
        }
    }

    private static void stop(Thread lane) {
        lane.interrupt();
        boolean wasInterrupted = false;
        while (lane.isAlive()) {
            try {
                lane.join();
            } catch (InterruptedException e) {
                wasInterrupted = true;
            }
        }
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
