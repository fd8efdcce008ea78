package io.jarquet.cli.internal.status;

import io.jarquet.extract.internal.scan.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;

/** Shows how far a scan or a fetch is: one line that is redrawn on a terminal, and an occasional plain line in a log. */
public final class ProgressDisplay implements Consumer<Progress>, AutoCloseable {
    private static final long REDRAW_NANOS = Duration.ofMillis(200).toNanos();
    private static final long FIRST_LOG_NANOS = Duration.ofSeconds(5).toNanos();
    private static final long LONGEST_LOG_NANOS = Duration.ofMinutes(5).toNanos();

    /** A line that wraps cannot be redrawn. */
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final boolean interactive;
    private final LongSupplier clock;
    private final long started;
    private long dueAfter;
    private int drawn;

    /** Starts timing, on a clock that counts nanoseconds. */
    public ProgressDisplay(PrintWriter err, boolean interactive, LongSupplier clock) {
        this.err = err;
        this.interactive = interactive;
        this.clock = clock;
        this.started = clock.getAsLong();
        this.dueAfter = interactive ? REDRAW_NANOS : FIRST_LOG_NANOS;
    }

    @Override
    public void accept(Progress progress) {
        show(elapsed -> describe(progress, elapsed));
    }

    /** Shows a line if one is due. It is made from the nanoseconds that have passed. */
    public synchronized void show(LongFunction<String> text) {
        long elapsed = clock.getAsLong() - started;
        if (elapsed < dueAfter) {
            return;
        }
        String line = text.apply(elapsed);
        if (interactive) {
            draw(line.substring(0, Math.min(line.length(), WIDTH)));
            dueAfter = elapsed + REDRAW_NANOS;
        } else {
            err.println(line);
            dueAfter = elapsed + Math.min(2 * elapsed, LONGEST_LOG_NANOS);
        }
    }

    /** Prints a line that stays. */
    public synchronized void say(String message) {
        close();
        err.println(message);
    }

    /** Rubs out the progress line. */
    @Override
    public synchronized void close() {
        if (drawn > 0) {
            draw("");
            err.print('\r');
            err.flush();
        }
    }

    private void draw(String line) {
        err.print('\r' + line + " ".repeat(Math.max(0, drawn - line.length())));
        err.flush();
        drawn = line.length();
    }

    private static String describe(Progress progress, long elapsedNanos) {
        StringBuilder line = new StringBuilder()
                .append(Words.number(progress.filesDone()))
                .append(" of ")
                .append(Words.number(progress.filesFound()))
                .append(progress.walked() ? " files, " : "+ files, ");
        if (progress.unchangedFiles() > 0) {
            line.append(Words.number(progress.unchangedFiles())).append(" unchanged, ");
        }
        line.append(Words.number(Math.round(progress.classEntries() * 1e9 / elapsedNanos)))
                .append(" classes/s");
        if (progress.bytesDone() > 0) {
            double left = (progress.bytesFound() - progress.bytesDone()) / (double) progress.bytesDone();
            long seconds = Math.round(left * elapsedNanos / 1e9);
            line.append(progress.walked() ? ", about " : ", at least ")
                    .append(seconds < 60 ? seconds + " s" : Words.time(Duration.ofSeconds(seconds)))
                    .append(" left");
        }
        return line.toString();
    }
}
