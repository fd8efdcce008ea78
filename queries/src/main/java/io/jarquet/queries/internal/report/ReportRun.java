package io.jarquet.queries.internal.report;

import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.dataset.internal.views.Catalog;
import io.jarquet.queries.internal.engine.Database;
import io.jarquet.queries.internal.engine.Session;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * The answers to a request, all from one commit. They are stored in the database before any is shown, so a run that a
 * scan or compaction overtakes can start again without repeating output.
 */
public final class ReportRun implements AutoCloseable {
    private final Database database;
    private final Session session;
    private final String schema;
    private final Selection selection;
    private final @Nullable String emptied;
    private final Coverage coverage;
    private final List<Outcome> outcomes;

    private ReportRun(Database database, Session session, String schema, Request request) {
        this.database = database;
        this.session = session;
        this.schema = schema;
        this.selection = request.selection();
        Catalog.Subset subset = selection.store(session, schema);
        emptied = selection.describeEmptied(session, schema);
        try (Session selected = database.session(subset)) {
            coverage = Coverage.measure(selected, database.dataset().manifest());
        }
        List<Report> reports = request.reports();
        Outcome[] answers = new Outcome[reports.size()];
        AtomicInteger next = new AtomicInteger();
        Runnable lane = () -> {
            try {
                for (int i; (i = next.getAndIncrement()) < answers.length; ) {
                    answers[i] = answer(database, subset, reports.get(i), request, schema + ".answer_" + i);
                }
            } finally {
                next.set(answers.length);
            }
        };
        // Planning, and some of the heaviest steps, use one core. A second report keeps the others busy.
        CompletableFuture<Void> second =
                CompletableFuture.runAsync(lane, task -> new Thread(task, "jarquet-report").start());
        try {
            lane.run();
        } finally {
            await(second);
        }
        outcomes = List.of(answers);
    }

    private static Outcome answer(
            Database database, Catalog.@Nullable Subset subset, Report report, Request request, String table) {
        // A session each, so that no report meets another's temporary tables or variables.
        try (Session own = database.session(subset)) {
            return new ReportExecution(own, report, request).storeAs(table);
        } catch (JarquetException e) {
            if (!request.keepsGoing()) {
                throw e;
            }
            return new Outcome.Failure(report, String.valueOf(e.getMessage()));
        }
    }

    private static void await(CompletableFuture<Void> work) {
        try {
            work.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public static ReportRun of(Database database, Request request) {
        while (true) {
            Dataset before = database.dataset();
            String schema = database.newName();
            Session session = database.session(null);
            session.run("CREATE SCHEMA " + schema);
            try {
                ReportRun run = new ReportRun(database, session, schema, request);
                if (database.dataset().equals(before)) {
                    return run;
                }
            } catch (RuntimeException e) {
                discard(session, schema);
                throw e;
            }
            discard(session, schema);
        }
    }

    /** Returns the session in which to run an {@link Outcome.Answer#query}. */
    public Session session() {
        return session;
    }

    public List<Outcome> outcomes() {
        return outcomes;
    }

    public Coverage coverage() {
        return coverage;
    }

    /** Returns the sentences that go with the answers: the reports' own, what was selected, and what could not be read. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        boolean usesJdk = false;
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Answer answer) {
                usesJdk |= answer.usesJdk();
                if (answer.remark() != null) {
                    remarks.add((outcomes.size() == 1 ? "" : answer.report().name() + ": ") + answer.remark());
                }
            }
        }
        if (usesJdk) {
            remarks.add(database.jdk().describe());
        }
        String selected = selection.describe();
        if (selected != null) {
            remarks.add(selected);
        }
        if (emptied != null) {
            remarks.add(emptied);
        }
        remarks.add(coverage.describe());
        return List.copyOf(remarks);
    }

    @Override
    public void close() {
        discard(session, schema);
    }

    private static void discard(Session session, String schema) {
        try (session) {
            session.run("DROP SCHEMA " + schema + " CASCADE");
        }
    }
}
