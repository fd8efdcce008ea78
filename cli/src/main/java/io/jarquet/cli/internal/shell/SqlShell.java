package io.jarquet.cli.internal.shell;

import io.jarquet.catalog.internal.engine.Database;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.cli.internal.status.QuestionProgress;
import io.jarquet.cli.internal.terminal.Terminal;
import io.jarquet.models.internal.sql.Lexer;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.render.Screen;
import io.jarquet.queries.internal.render.TerminalText;
import io.jarquet.queries.internal.report.Coverage;
import io.jarquet.schema.JarquetException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.jline.reader.LineReader;

/** Runs what is typed, in one session, until the user leaves. A statement that fails or is cancelled ends only itself. */
public final class SqlShell {
    private static final List<String> COMMANDS = List.of(".fit", ".format", ".help", ".quit", ".tables");
    private static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.MARKDOWN);
    private static final String HELP = """
            End a statement with a semicolon. DESCRIBE NAME; lists a table's columns.
            Tab completes, Up and Ctrl-R recall, Ctrl-C cancels, and Ctrl-D leaves.

              .tables        List the tables and views.
              .format NAME   Print results as table, csv, json or markdown.
              .fit on|off    Fit tables to the window, or print them whole.
              .quit          Leave.
            """;

    private final Terminal terminal;
    private final LineEditor editor;
    private final Database database;
    private final Session session;
    private final SqlCompleter completer;
    private Format format;
    private boolean fits = true;
    private boolean hasNamedJdk;

    public SqlShell(Terminal terminal, LineEditor editor, Database database, Session session, Format format) {
        this.terminal = terminal;
        this.editor = editor;
        this.database = database;
        this.session = session;
        this.completer = new SqlCompleter(database.models(), COMMANDS);
        this.format = format;
    }

    public void run() throws IOException {
        LineReader reader = editor.newReader(completer);
        terminal.out().println("End a statement with a semicolon. .help says more, and Ctrl-D leaves.");
        String prompt = TerminalText.escape(database.address().lastName()).replace("%", "%%") + "> ";
        boolean goesOn = true;
        while (goesOn) {
            terminal.out().flush();
            String text = LineEditor.read(reader, prompt);
            goesOn = text != null && answer(text);
        }
    }

    private boolean answer(String text) throws IOException {
        try {
            if (SqlParser.isCommand(text)) {
                return obey(text.strip().toLowerCase(Locale.ROOT).replaceFirst(" *;$", ""));
            } else if (!Lexer.tokens(text).stream().allMatch(token -> token.is(";"))) {
                query(Script.parse(text, null));
            }
        } catch (JarquetException e) {
            terminal.complain(String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            terminal.out().println();
            terminal.out().flush();
            terminal.complain("cancelled");
        }
        return true;
    }

    private boolean obey(String command) throws IOException {
        String[] words = command.split("\\s+", 2);
        String argument = words.length > 1 ? words[1] : "";
        switch (words[0]) {
            case ".quit", ".exit", "quit", "exit", "\\q" -> {
                return false;
            }
            case ".help", "help" -> terminal.out().print(HELP);
            case ".tables" -> query(Script.parse("SHOW TABLES", null));
            case ".format" ->
                format = FORMATS.stream()
                        .filter(known -> known.toString().equals(argument))
                        .findFirst()
                        .orElseThrow(() -> new JarquetException(".format takes one of " + FORMATS));
            case ".fit" ->
                fits = switch (argument) {
                    case "on" -> true;
                    case "off" -> false;
                    default -> throw new JarquetException(".fit takes on or off");
                };
            default -> throw new JarquetException("there is no command " + words[0] + "; .help lists them");
        }
        return true;
    }

    private void query(Script script) throws IOException {
        Screen screen = new Screen(terminal.bytesOut(), editor.columns());
        var printer = new ResultPrinter(format, fits && screen.columns() > 0 ? screen : terminal.bytesOut());
        editor.setInterruptible(true);
        try (var unused = new QuestionProgress(terminal, database)) {
            for (Statement statement : script.statements()) {
                if (statement.returnsRows()) {
                    printer.print(session, statement);
                } else {
                    session.run(statement);
                }
                Statement.Creation creation = statement.creation();
                if (creation != null) {
                    completer.add(statement.tokens().get(creation.index()).text());
                }
            }
        } finally {
            editor.setInterruptible(false);
        }
        if (screen.hasCut()) {
            printer.prose("Cut to fit the window. After `.fit off`, tables are printed whole.");
        }
        remark();
    }

    private void remark() {
        if (session.usesJdk() && !hasNamedJdk) {
            hasNamedJdk = true;
            terminal.complain(database.jdk().describe());
        }
        String missed = Coverage.describeMissed(session.missedTables());
        if (missed != null) {
            terminal.complain(missed);
        }
    }
}
