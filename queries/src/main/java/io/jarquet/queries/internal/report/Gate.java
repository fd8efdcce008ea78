package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.schema.JarquetException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@code --baseline} and {@code --fail-on-rows} make of one question's rows: those that were accepted are left
 * out, and the gate remembers whether any remain. A question that is a {@link Request} goes through {@link #guard}, and
 * any other gives its query to {@link #pass}.
 */
public final class Gate {
    private final boolean failsOnRows;
    private final @Nullable Baseline baseline;
    private volatile List<Report> guarded = List.of();
    private volatile boolean hasRows;

    /** Reads the baseline, if there is one. */
    public Gate(boolean failsOnRows, @Nullable Path baseline) {
        this.failsOnRows = failsOnRows;
        this.baseline = baseline == null ? null : Baseline.read(baseline);
    }

    /** Returns whether the gate has anything to do. */
    public boolean isSet() {
        return failsOnRows || baseline != null;
    }

    /** Returns whether the question was to fail on rows, and had some. */
    public boolean hasFailed() {
        return failsOnRows && hasRows;
    }

    /** Returns the request with this gate, and with all rows unless it sets a limit. */
    public Request guard(Request request) {
        if (!isSet()) {
            return request;
        } else if (request.keepsGoing()) {
            throw new JarquetException("--fail-on-rows and --baseline need the NAME of a report");
        } else if (baseline != null && request.reports().size() != 1) {
            throw new JarquetException("a baseline belongs to one report; name exactly one");
        }
        guarded = request.reports();
        Integer limit = request.limit() == null ? Integer.valueOf(0) : request.limit();
        return new Request(
                request.reports(), request.selection(), request.parameters(), limit, request.screenful(), false, this);
    }

    /** Runs a query, once in a database, and returns one for its rows that the baseline does not accept. */
    public Statement pass(Session session, Statement query, Consumer<String> remarks) {
        if (!isSet()) {
            return query;
        } else if (!query.isQuery()) {
            throw new JarquetException(query.place(1) + "--fail-on-rows and --baseline need a query");
        }
        String table = "memory.main.jarquet_gated";
        session.store(query, Long.MAX_VALUE, table);
        String remark = judge(session, table);
        if (remark != null) {
            remarks.accept(remark);
        }
        return Script.own("FROM " + table).statements().get(0);
    }

    boolean guards(Report report) {
        return guarded.stream().anyMatch(known -> known.script().equals(report.script()));
    }

    /** Deletes the rows of a table that the baseline accepts, and returns a sentence on them if there is a baseline. */
    @Nullable
    String judge(Session session, String table) {
        String remark = baseline == null ? null : baseline.deleteAccepted(session, table);
        try (Cursor rows = session.open("SELECT 1 FROM " + table + " LIMIT 1")) {
            if (rows.next() != null) {
                hasRows = true;
            }
        }
        return remark;
    }
}
