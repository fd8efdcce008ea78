package io.jarquet.cli.internal.command;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While it is open, Ctrl-C and SIGTERM ask the command to stop, and the process waits a few seconds until it has. Both
 * waits together are shorter than the ten seconds after which Docker kills a process.
 */
final class GracefulStop implements AutoCloseable {
    private static final long STOP_MILLIS = 7000;
    private static final long ABANDON_MILLIS = 1000;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;

    /**
     * Starts to watch for the signals.
     *
     * @param abandon tidies up, beside the command's own threads, if the command has not stopped in time
     */
    GracefulStop(Runnable stop, Runnable abandon) {
        hook = new Thread(() -> shutDown(stop, abandon), "jarquet-shutdown");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException shuttingDown) {
            // The hook is already running, and has just been released.
        }
    }

    /** The JVM ends when this returns. Both actions get threads of their own, since even printing a line can block. */
    private void shutDown(Runnable stop, Runnable abandon) {
        try {
            new Thread(stop, "jarquet-stop").start();
            if (!closed.await(STOP_MILLIS, TimeUnit.MILLISECONDS)) {
                Thread tidying = new Thread(abandon, "jarquet-abandon");
                tidying.start();
                tidying.join(ABANDON_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
