package io.jarquet.web.internal.work;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.queries.internal.report.Outcome;
import io.jarquet.queries.internal.report.Report;
import io.jarquet.queries.internal.report.ReportRun;
import io.jarquet.queries.internal.report.Request;
import io.jarquet.queries.internal.report.Selection;
import io.jarquet.web.internal.view.Drill;
import io.jarquet.web.internal.view.Headline;
import io.jarquet.web.internal.view.SqlCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a report, and stores its rows or its detail. */
public record Reports(Commit commit, Report report, Selection selection, Map<String, String> parameters) {
    public Reports(Commit commit, Report report) {
        this(commit, report, new Selection(List.of(), false), Map.of());
    }

    /** Takes how many rows are wanted, where 0 is all. */
    public Stored rows(int limit) {
        Request request = request(limit);
        return run(request, (session, answer) -> {
            Stored rows = Stored.of(commit, session, answer.query());
            String command = new SqlCommand(commit.database(), request, answer, session)
                    .text(answer.isCut() ? answer.rows() : Long.MAX_VALUE);
            return new Stored(rows.file(), rows.rows(), answer.isCut(), remarkOf(answer), command);
        });
    }

    /** Stores the detail behind the row with this {@linkplain Drill#keyOf key}, or all of it for an empty key. */
    public Stored detail(Map<String, @Nullable String> key) {
        return run(request(1), (session, answer) -> {
            Drill.Part part = new Drill(session, report, List.of(key)).all();
            List<String> remarks = new ArrayList<>();
            if (part.isWhole()) {
                remarks.add(
                        key.isEmpty()
                                ? ""
                                : "This report cannot tell which places are behind one row, so these are all.");
                remarks.addAll(remarkOf(answer));
            } else if (answer.remark() != null) {
                remarks.add("Of the whole report: " + answer.remark());
            }
            return Stored.of(
                            commit,
                            session,
                            Script.own(part.query()).statements().get(0))
                    .with(remarks, "");
        });
    }

    private Request request(int limit) {
        return new Request(List.of(report), selection, parameters, limit, 0, false);
    }

    private Stored run(Request request, BiFunction<Session, Outcome.Answer, Stored> keep) {
        AtomicReference<Stored> kept = new AtomicReference<>();
        try (ReportRun run =
                ReportRun.of(commit.database(), request, (session, answer) -> kept.set(keep.apply(session, answer)))) {
            Stored stored = Objects.requireNonNull(kept.get());
            List<String> remarks = new ArrayList<>(stored.remarks());
            remarks.addAll(run.background());
            remarks.add(Headline.unread(run.coverage()));
            return stored.with(remarks, stored.command());
        }
    }

    private static List<String> remarkOf(Outcome.Answer answer) {
        return List.of(Objects.requireNonNullElse(answer.remark(), ""));
    }
}
