package io.jarquet.web.internal.work;

import io.jarquet.schema.JarquetException;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs slow work a few pieces at a time, and keeps the latest results. Readers who ask the same share one job. A job
 * stops at its time limit, when it is cancelled, and when nobody has asked for it for a while.
 */
public final class Jobs implements AutoCloseable {
    private static final int QUESTIONS_AT_ONCE =
            Math.max(3, Runtime.getRuntime().availableProcessors() / 2);
    private static final Duration QUESTION_LIMIT = Duration.ofMinutes(10);
    private static final Duration ABANDONED_AFTER = Duration.ofSeconds(5);
    private static final int MOST_UNFINISHED = 200;
    private static final int MOST_KEPT = 500;
    private static final long MOST_BYTES_KEPT = 1L << 30;
    private static final long PATROL_MILLIS = 200;

    private static final ThreadFactory THREADS = work -> {
        Thread thread = new Thread(work, "jarquet-job");
        thread.setDaemon(true);
        return thread;
    };

    private final ExecutorService questions = Executors.newFixedThreadPool(QUESTIONS_AT_ONCE, THREADS);
    private final ExecutorService console = Executors.newSingleThreadExecutor(THREADS);
    private final ScheduledExecutorService patrol = Executors.newSingleThreadScheduledExecutor(THREADS);
    private final Duration consoleLimit;

    /** The one that was last asked for comes last. */
    private final Map<Object, Job> jobs = new LinkedHashMap<>(16, 0.75f, true);

    /**
     * Something to work out.
     *
     * @param key equal for the same question
     * @param isOfConsole whether it is a user's SQL, which waits in a line of its own
     */
    public record Work(List<Object> key, boolean isOfConsole, Supplier<Stored> maker) {
        public static Work of(Supplier<Stored> maker, Object... key) {
            return new Work(List.of(key), false, maker);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The patrol ends with its executor.
    Jobs(Duration consoleLimit) {
        this.consoleLimit = consoleLimit;
        patrol.scheduleWithFixedDelay(this::patrol, PATROL_MILLIS, PATROL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Returns the result if it is there already. */
    public synchronized @Nullable Stored finished(Work work) {
        Job job = jobs.get(work.key());
        return job == null ? null : job.result();
    }

    /** Starts the work unless it is under way or done. */
    public synchronized Job start(Work work) {
        Job job = jobs.get(work.key());
        if (job == null) {
            if (jobs.values().stream().filter(other -> !other.isDone()).count() >= MOST_UNFINISHED) {
                throw new JarquetException("The server has too many questions in hand. Ask again in a while.");
            }
            job = new Job(work.maker(), work.isOfConsole() ? consoleLimit : QUESTION_LIMIT);
            (work.isOfConsole() ? console : questions).execute(job.task());
            jobs.put(work.key(), job);
        }
        return job;
    }

    /** Returns the result, or null if it is not there in time. A failure is thrown, and the next reader tries anew. */
    public @Nullable Stored await(Work work, Duration patience) {
        Job job = start(work);
        try {
            return job.await(patience);
        } catch (JarquetException e) {
            synchronized (this) {
                jobs.remove(work.key(), job);
            }
            throw e;
        }
    }

    public Stored awaitToTheEnd(Work work) {
        Stored stored = null;
        while (stored == null) {
            stored = await(work, Duration.ofSeconds(1));
        }
        return stored;
    }

    public synchronized void cancel(Work work) {
        Job job = jobs.get(work.key());
        if (job != null && !job.isDone()) {
            job.stop("Cancelled.");
            jobs.remove(work.key());
        }
    }

    private synchronized void patrol() {
        long bytes = 0;
        for (Job job : jobs.values()) {
            job.stopIfOverdue();
            Stored result = job.result();
            bytes += result == null ? 0 : result.bytes();
        }
        for (Iterator<Job> oldestFirst = jobs.values().iterator(); oldestFirst.hasNext(); ) {
            Job job = oldestFirst.next();
            Stored result = job.result();
            boolean isLeft = job.unasked().compareTo(ABANDONED_AFTER) > 0;
            if (isLeft && result == null) {
                job.stop("Nobody was waiting for the answer.");
                oldestFirst.remove();
            } else if (isLeft && result != null && (jobs.size() > MOST_KEPT || bytes > MOST_BYTES_KEPT)) {
                bytes -= result.bytes();
                result.delete();
                oldestFirst.remove();
            }
        }
    }

    @Override
    public synchronized void close() {
        jobs.values().forEach(job -> job.stop("The server is stopping."));
        List.of(questions, console, patrol).forEach(ExecutorService::shutdownNow);
    }
}
