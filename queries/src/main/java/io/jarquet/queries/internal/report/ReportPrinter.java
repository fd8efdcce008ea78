package io.jarquet.queries.internal.report;

import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Cursor;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.render.Markdown;
import io.jarquet.queries.internal.render.TerminalText;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Prints a run of reports in any format but HTML. */
public final class ReportPrinter {
    private final Format format;
    private final ResultPrinter printer;
    private final Consumer<String> aside;
    private @Nullable Function<Rows, List<String>> drawing;

    /** Remarks follow their tables, except in a format that holds only data: there they go to {@code aside}. */
    public ReportPrinter(Format format, OutputStream out, Consumer<String> aside) {
        this.format = format;
        this.printer = new ResultPrinter(format, out);
        this.aside = aside;
    }

    /** Prints the lines that this makes of the rows, where a terminal would get a table. */
    public ReportPrinter drawingWith(Function<Rows, List<String>> lines) {
        drawing = lines;
        return this;
    }

    /** Prints the run; a digest leaves out what each report counts. */
    public void print(ReportRun run, boolean isDigest) throws IOException {
        for (Outcome outcome : run.outcomes()) {
            heading(outcome.report());
            if (outcome instanceof Outcome.Answer answer) {
                table(run, answer);
                if (format == Format.MARKDOWN) {
                    printer.line("");
                }
                remark(answer.describeCut());
                if (!format.isData() && !isDigest) {
                    explain(answer);
                }
            } else if (outcome instanceof Outcome.Failure failure) {
                remark("Not available: " + failure.reason());
            }
            if (format == Format.TABLE) {
                printer.line("");
            }
        }
        for (String remark : run.footer()) {
            remark(remark);
        }
    }

    /** Prints a sentence, if there is one. */
    public void remark(@Nullable String sentence) throws IOException {
        if (sentence == null || sentence.isEmpty()) {
            return;
        }
        switch (format) {
            case TABLE -> printer.prose(TerminalText.escape(sentence));
            case MARKDOWN -> printer.line(Markdown.escape(sentence) + "\n");
            default -> aside.accept(sentence);
        }
    }

    /** A report leaves blank what does not apply, where a query's table says NULL. */
    private void table(ReportRun run, Outcome.Answer answer) throws IOException {
        if (format != Format.TABLE) {
            printer.print(run.session(), answer.query());
            return;
        }
        try (Cursor rows = run.session().open(answer.query().sql())) {
            if (drawing != null) {
                for (String line : drawing.apply(rows)) {
                    printer.line(TerminalText.escape(line));
                }
            } else if (answer.report().hasContext()) {
                printer.printWithListings(rows.withBlanksForNulls());
            } else {
                printer.print(rows.withBlanksForNulls());
            }
        }
    }

    private void heading(Report report) throws IOException {
        if (format == Format.TABLE) {
            printer.prose(TerminalText.escape(report.name() + ": " + report.question()));
            printer.line("");
        } else if (format == Format.MARKDOWN) {
            printer.line("## " + Markdown.escape(report.name()) + "\n");
            remark(report.question());
        }
    }

    private void explain(Outcome.Answer answer) throws IOException {
        if (format == Format.TABLE && !answer.report().counts().isEmpty()) {
            printer.line("");
        }
        remark(answer.report().counts());
        if (!answer.parameters().isEmpty()) {
            remark(answer.parameters().entrySet().stream()
                    .map(parameter -> parameter.getKey() + "=" + parameter.getValue())
                    .collect(joining(", ", "Parameters: ", "")));
        }
    }
}
