package io.jarquet.queries.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.render.Screen;
import io.jarquet.queries.internal.render.TerminalText;
import io.jarquet.queries.internal.render.TextTable;
import io.jarquet.schema.JarquetException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Streams the results of statements to one output, in one format. */
public final class ResultPrinter {
    private final Format format;
    private final OutputStream bytes;
    private final Writer text;
    private final @Nullable Screen screen;

    /** Tables and sentences are fitted to an output that is a {@link Screen}. */
    public ResultPrinter(Format format, OutputStream out) {
        this.format = format;
        this.bytes = out;
        this.screen = out instanceof Screen window ? window : null;
        this.text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
    }

    /** Runs a script and prints each result, or only the last in a format that holds just one. */
    public void print(Session session, Script script, Consumer<String> remarks) throws IOException {
        print(session, script, remarks, UnaryOperator.identity());
    }

    /** The same, with the query that {@code result} gives in place of the last that has rows, when its turn comes. */
    public void print(Session session, Script script, Consumer<String> remarks, UnaryOperator<Statement> result)
            throws IOException {
        List<Statement> printed =
                script.statements().stream().filter(Statement::returnsRows).toList();
        if (format.isData() && printed.isEmpty()) {
            throw new JarquetException("no statement returns rows, so there is nothing to write as " + format);
        } else if (format.isData() && printed.size() > 1) {
            remarks.accept(format + " holds one result, so only the last of " + printed.size() + " is written");
        }

        for (Statement statement : script.statements()) {
            if (format.isData() ? statement.equals(printed.get(printed.size() - 1)) : statement.returnsRows()) {
                if (!format.isData() && !statement.equals(printed.get(0))) {
                    line("");
                }
                print(session, statement.equals(printed.get(printed.size() - 1)) ? result.apply(statement) : statement);
            } else {
                session.run(statement);
            }
        }
    }

    public void print(Session session, Statement statement) throws IOException {
        if (format == Format.PARQUET) {
            session.writeParquet(statement, bytes);
            return;
        }
        Cursor.Nested nested = format == Format.JSON ? Cursor.Nested.AS_JSON : Cursor.Nested.AS_TEXT;
        try (Cursor rows = session.open(statement, nested, List.of())) {
            if (statement.isExplain() && format == Format.TABLE) {
                printPlans(rows.toList());
            } else if (format == Format.JSON || !rows.columns().isEmpty()) {
                format.write(rows, text, screen);
            }
        } finally {
            text.flush();
        }
    }

    public void print(Rows rows) throws IOException {
        format.write(rows, text, screen);
        text.flush();
    }

    /** Prints sentences, on one line unless they are for a screen. */
    public void prose(String sentences) throws IOException {
        line(screen == null ? sentences : String.join("\n", screen.wrap("", sentences)));
    }

    /** Prints a table for a terminal, with the lines in each row's last column below that row. */
    public void printWithListings(Rows rows) throws IOException {
        TextTable.writeWithListings(rows, text, screen);
        text.flush();
    }

    /** Prints a line as it is. */
    public void line(String line) throws IOException {
        text.append(line).append('\n').flush();
    }

    /** A plan is a drawing of many lines in a row's last column. */
    private void printPlans(List<List<@Nullable Object>> plans) throws IOException {
        for (List<@Nullable Object> plan : plans) {
            for (String line : String.valueOf(plan.get(plan.size() - 1)).lines().toList()) {
                line(TerminalText.escape(line));
            }
        }
    }
}
