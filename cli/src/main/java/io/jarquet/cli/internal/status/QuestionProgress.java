package io.jarquet.cli.internal.status;

import io.jarquet.catalog.internal.engine.Activity;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.cli.internal.terminal.Terminal;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * While it is open, shows how a long question is going, and gets out of the way of whatever is printed. A log hears only
 * of a question that fetches.
 */
public final class QuestionProgress implements AutoCloseable {
    /** A question that is over sooner, or a result that is streaming, needs no sign of life. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    private final Terminal terminal;
    private final Database database;
    private final ProgressDisplay display;
    private final long fetchedBefore;
    private long lastOutput = System.nanoTime();
    private boolean isLineFree = true;
    private volatile boolean isClosed;

    public QuestionProgress(Terminal terminal, Database database) {
        this.terminal = terminal;
        this.database = database;
        this.display = new ProgressDisplay(terminal.status(), terminal.isErrInteractive(), System::nanoTime);
        this.fetchedBefore = database.fetchedBytes();
        if (terminal.isErrInteractive()) {
            database.estimateProgress();
        } else if (database.address().local() != null) {
            return;
        }
        terminal.beforeOutput(this::giveWay);
        Thread ticker = new Thread(this::tick, "jarquet-progress");
        ticker.setDaemon(true);
        ticker.start();
    }

    private void tick() {
        while (!isClosed) {
            LockSupport.parkNanos(PAUSE_NANOS);
            show(database.activity());
        }
    }

    private synchronized void show(Activity activity) {
        long fetched = activity.fetchedBytes() - fetchedBefore;
        boolean isWanted = terminal.isErrInteractive() ? isLineFree : fetched > 0;
        if (isWanted && !isClosed && System.nanoTime() - lastOutput > QUIET_NANOS) {
            display.show(elapsed -> describe(activity, fetched, Duration.ofNanos(elapsed)));
        }
    }

    private static String describe(Activity activity, long fetched, Duration time) {
        return "Working for " + (time.toMinutes() == 0 ? time.toSeconds() + " s" : Words.time(time))
                + (activity.task() == null ? "" : ", " + activity.task())
                + (activity.percent() <= 0 ? "" : ", " + activity.percent() + "% of this step")
                + (fetched == 0 ? "" : ", " + Words.bytes(fetched) + " fetched");
    }

    private synchronized void giveWay(boolean leavesLineFree) {
        display.close();
        lastOutput = System.nanoTime();
        isLineFree = leavesLineFree;
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        display.close();
        terminal.beforeOutput(leavesLineFree -> {});
    }
}
