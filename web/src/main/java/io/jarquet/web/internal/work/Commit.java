package io.jarquet.web.internal.work;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.queries.internal.report.Coverage;
import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Templates;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * One commit of the dataset, open for any number of readers. Its sessions keep the models that they have defined, and
 * share the table {@code explorer.shelf} of {@code shelf.sql}. It closes when its last user does.
 */
public final class Commit implements AutoCloseable {
    /** More quick questions at once would only wait for a core, each with its own memory. */
    private static final int SESSIONS = Math.max(4, Runtime.getRuntime().availableProcessors());

    /** The first look-up in each checks its files or, without an index, works its rows out. */
    private static final List<String> LOOKED_UP = List.of("class_parents", "search_words", "pool_references");

    private final Settings settings;
    private final Database database;
    private final Deque<Session> idle = new ConcurrentLinkedDeque<>();
    private final Semaphore turns = new Semaphore(SESSIONS, true);
    private final AtomicInteger users = new AtomicInteger(1);
    private final Set<String> holders = new LinkedHashSet<>();
    private final Coverage coverage;
    private final boolean isIndexed;
    private final Jobs jobs;
    private volatile boolean isBroken;

    Commit(Settings settings) {
        this.settings = settings;
        database = settings.open();
        try (Session session = database.session(null)) {
            session.run(Templates.text("work/shelf.sql"));
            coverage = Coverage.measure(session, database.dataset().manifest());
            session.run("FROM string_references LIMIT 0");
            isIndexed = database.whyNotIndexed() == null;
            for (Row row : Grid.of(
                            session, "SELECT holder FROM explorer.shelf GROUP BY ALL ORDER BY count(*) DESC, holder")
                    .rows()) {
                holders.add(row.text("holder"));
            }
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
        jobs = new Jobs(settings.timeLimit());
    }

    /** Does what the first reader would otherwise wait for. */
    void warm() {
        for (String model : LOOKED_UP) {
            try {
                query("FROM " + model + " LIMIT 0");
            } catch (JarquetException e) {
                // Its page will give the reason.
            }
        }
    }

    public Settings settings() {
        return settings;
    }

    public Database database() {
        return database;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Coverage coverage() {
        return coverage;
    }

    public boolean isIndexed() {
        return isIndexed;
    }

    /** Returns each library, and the path of each archive that is in none; those with the most archives come first. */
    public Set<String> holders() {
        return holders;
    }

    public List<Row> query(String sql) {
        return query(sql, 0, Long.MAX_VALUE).rows();
    }

    /** Runs a quick query of our own; see {@link Grid#of(Session, String, long, long)}. */
    public Grid query(String sql, long skipped, long kept) {
        try {
            turns.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the question was interrupted");
        }
        Session session = idle.poll();
        try {
            session = session == null ? database.session(null) : session;
            return Grid.of(session, sql, skipped, kept);
        } catch (JarquetException e) {
            // After such an error, DuckDB promises nothing until it is started again.
            if (String.valueOf(e.getMessage()).contains("FATAL Error")) {
                isBroken = true;
            }
            throw e;
        } finally {
            if (session != null) {
                idle.push(session);
            }
            turns.release();
        }
    }

    boolean isBroken() {
        return isBroken;
    }

    Commit shared() {
        users.incrementAndGet();
        return this;
    }

    @Override
    public void close() {
        if (users.decrementAndGet() == 0) {
            try (database) {
                jobs.close();
                idle.forEach(Session::close);
            }
        }
    }
}
