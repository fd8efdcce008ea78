package io.jarquet.cli.internal.command;

import io.jarquet.catalog.internal.address.Address;
import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.cli.internal.shell.LineEditor;
import io.jarquet.cli.internal.shell.SqlShell;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.report.Coverage;
import io.jarquet.queries.internal.report.Cut;
import io.jarquet.queries.internal.report.Gate;
import io.jarquet.queries.internal.report.Selected;
import io.jarquet.queries.internal.report.Selection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = "jarquet sql DATASET [QUERY | -f FILE | -] [OPTION...]",
        description = {
            "Runs DuckDB SQL on a dataset, which it cannot alter.",
            "With no query, on a terminal, it is a shell with history and completion."
        },
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  jarquet sql corpus",
            "  jarquet sql corpus \"SHOW TABLES\"",
            "  jarquet sql corpus \"DESCRIBE member_uses\"",
            "  jarquet sql corpus \"SELECT opcode, count(*) FROM instructions GROUP BY ALL\"",
            "  jarquet sql corpus -f study.sql -o result.csv"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class SqlCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "DATASET", description = "The folder that a scan wrote, as a path or a URI.")
    Address dataset;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "QUERY",
            description = "One or more statements, or - to read them from standard input.")
    @Nullable
    String query;

    @Option(
            names = {"-f", "--file"},
            paramLabel = "FILE",
            description = "Read the statements from this UTF-8 file.")
    @Nullable
    Path file;

    @Mixin
    SelectionOptions archives;

    @Mixin
    LimitOption limit;

    @Mixin
    GateOptions gating;

    @Mixin
    JdkOption jdk;

    @Mixin
    QueryOptions options;

    SqlCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (options.format() == Format.HTML) {
            throw usage("html is a format of reports; give the SQL a header and run it with `jarquet report`");
        }
        limit.check();
        boolean hasNothingToRun = query == null && file == null;
        if (hasNothingToRun
                && !gating.isSet()
                && limit.rows() == null
                && options.output.file == null
                && options.format() != Format.PARQUET
                && terminal.window().isOwn()) {
            try (LineEditor editor = LineEditor.open()) {
                if (editor != null) {
                    converse(editor);
                    return ExitCode.DONE;
                }
            }
        }
        Script script = script();
        Selection selection = archives.selection();
        if (gating.isSet() && script.result() == null) {
            throw usage("no statement returns rows, so --fail-on-rows and --baseline have none to judge");
        }
        return gating.run(gate -> options.ask(
                dataset,
                jdk,
                terminal,
                database -> inSession(database, selection, session -> run(database, session, script, gate))));
    }

    private void converse(LineEditor editor) throws IOException {
        Selection selection = archives.selection();
        try (Database database = options.memory.open(dataset)) {
            database.jdk().choose(jdk.home);
            database.estimateProgress();
            inSession(
                    database,
                    selection,
                    session -> new SqlShell(terminal, editor, database, session, options.format()).run());
        }
    }

    private interface Work {
        void run(Session session) throws IOException;
    }

    private void inSession(Database database, Selection selection, Work work) throws IOException {
        if (database.dataset().manifest().hasUnfinishedScan()) {
            terminal.complain(Coverage.UNFINISHED);
        }
        try (Selected selected = selection.describe() == null ? null : Selected.of(database, selection);
                Session session = selected == null ? database.session(null) : selected.newSession()) {
            if (selected != null) {
                selected.remarks().forEach(terminal::complain);
            }
            work.run(session);
        }
    }

    private void run(Database database, Session session, Script script, Gate gate) throws IOException {
        options.write(
                dataset,
                terminal,
                out -> new ResultPrinter(options.format(), out)
                        .print(
                                session,
                                script,
                                terminal::complain,
                                result -> cut(session, gate.pass(session, result, terminal::complain))));
        if (session.usesJdk()) {
            terminal.complain(database.jdk().describe());
        }
        String missed = Coverage.describeMissed(session.missedTables());
        if (missed != null) {
            terminal.complain(missed);
        }
    }

    private Statement cut(Session session, Statement result) {
        Integer rows = limit.rows();
        return rows == null || rows == 0 ? result : Cut.first(rows, session, result, terminal::complain);
    }

    private Script script() throws IOException {
        if (file != null && query == null) {
            return file.toString().equals("-") ? Script.read(terminal.in(), "stdin") : Script.read(file);
        } else if (file != null || query == null) {
            throw usage("give exactly one of a QUERY, -f FILE, or - for standard input");
        } else if (query.matches("(?i)\\S+\\.sql")) {
            throw usage(query + " is not SQL; to run a file, write -f " + query);
        }
        return query.equals("-") ? Script.read(terminal.in(), "stdin") : Script.parse(query, null);
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
