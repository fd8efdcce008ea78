package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.dataset.internal.manifest.Dataset;
import io.jarquet.queries.internal.lock.Digest;
import io.jarquet.schema.JarquetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The answers to a request, all from one commit. They are stored in the database before any is shown, so a run that a
 * scan or compaction overtakes can start again without repeating output.
 */
public final class ReportRun implements AutoCloseable {
    private final Database database;
    private final Selected selected;
    private final Coverage coverage;
    private final List<Outcome> outcomes;

    /** Asks more of a report that has answered, in the session that still has its temporary tables and variables. */
    public interface Sequel {
        void follow(Session session, Outcome.Answer answer);
    }

    private ReportRun(Database database, Selected selected, Request request, Sequel sequel) {
        this.database = database;
        this.selected = selected;
        List<Report> reports = request.reports();
        Outcome[] answers = new Outcome[reports.size()];
        Coverage[] measured = new Coverage[1];
        // Planning, and some of the heaviest steps, use one core. A second report keeps the others busy.
        Lanes.run(answers.length + 1, i -> {
            if (i == answers.length) {
                try (Session session = selected.newSession()) {
                    measured[0] = Coverage.measure(session, database.dataset().manifest());
                }
                return;
            }
            database.noteTask(answers.length == 1 ? null : "report " + (i + 1) + " of " + answers.length);
            answers[i] = answer(selected, reports.get(i), request, "answer_" + i, sequel);
        });
        coverage = measured[0];
        database.noteTask(null);
        outcomes = List.of(answers);
    }

    private static Outcome answer(Selected selected, Report report, Request request, String table, Sequel sequel) {
        // A session each, so that no report meets another's temporary tables or variables.
        try (Session own = selected.newSession()) {
            Outcome.Answer answer = new ReportExecution(own, report, request).storeAs(selected.schema() + "." + table);
            sequel.follow(own, answer);
            return answer;
        } catch (JarquetException e) {
            if (!request.keepsGoing()) {
                throw e;
            }
            return new Outcome.Failure(report, String.valueOf(e.getMessage()));
        }
    }

    public static ReportRun of(Database database, Request request) {
        return of(database, request, (session, answer) -> {});
    }

    /** The sequel may be called on two threads at once, and again for each report if the run starts anew. */
    public static ReportRun of(Database database, Request request, Sequel sequel) {
        while (true) {
            Dataset before = database.dataset();
            Selected selected = Selected.of(database, request.selection());
            try {
                ReportRun run = new ReportRun(database, selected, request, sequel);
                if (database.dataset().equals(before)) {
                    return run;
                }
            } catch (RuntimeException e) {
                selected.close();
                throw e;
            }
            selected.close();
        }
    }

    /** Returns the session in which to run an {@link Outcome.Answer#query}. */
    public Session session() {
        return selected.wholeSession();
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
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Answer answer && answer.remark() != null) {
                remarks.add((outcomes.size() == 1 ? "" : answer.report().name() + ": ") + answer.remark());
            }
        }
        remarks.addAll(background());
        remarks.add(coverage.describe());
        return List.copyOf(remarks);
    }

    /** Returns the remarks that hold for all the answers: on the JDK, the tables that were missed, and the selection. */
    public List<String> background() {
        List<String> remarks = new ArrayList<>();
        boolean usesJdk = false;
        Set<String> missedTables = new TreeSet<>();
        for (Outcome outcome : outcomes) {
            if (outcome instanceof Outcome.Answer answer) {
                usesJdk |= answer.usesJdk();
                missedTables.addAll(answer.missedTables());
            }
        }
        if (usesJdk) {
            remarks.add(database.jdk().describe());
        }
        String missed = Coverage.describeMissed(missedTables);
        if (missed != null) {
            remarks.add(missed);
        }
        remarks.addAll(selected.remarks());
        return List.copyOf(remarks);
    }

    /** Returns the remarks and, before the last, the digest of the corpus: what a printed answer ends with. */
    public List<String> footer() {
        List<String> footer = new ArrayList<>(remarks());
        footer.add(footer.size() - 1, describeCorpus());
        return footer;
    }

    /** Returns a sentence with the digest of the whole corpus. */
    public String describeCorpus() {
        return "Corpus: " + Digest.of(session()) + ".";
    }

    @Override
    public void close() {
        selected.close();
    }
}
