package io.jarquet.queries.internal.report;

import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.render.Screen;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Stream;

/** Prints the names and questions of reports that are in the order of their sections. */
public final class ReportList {
    private ReportList() {}

    /** A screen gets a heading for each section. Elsewhere a report stays one row, for the scripts that read the list. */
    public static void print(List<Report> reports, Format format, OutputStream out) throws IOException {
        ResultPrinter printer = new ResultPrinter(format, out);
        if (out instanceof Screen screen) {
            printSections(reports, screen, printer);
            return;
        }
        int columns = format.isData() ? 2 : 3;
        printer.print(Rows.of(
                Stream.of("name", "question", "section")
                        .limit(columns)
                        .map(name -> new Rows.Column(name, Rows.Kind.TEXT))
                        .toList(),
                reports.stream()
                        .map(report -> List.<Object>of(report.name(), report.question(), report.section())
                                .subList(0, columns))
                        .toList()));
    }

    private static void printSections(List<Report> reports, Screen screen, ResultPrinter printer) throws IOException {
        int width = reports.stream()
                .mapToInt(report -> report.name().length())
                .max()
                .orElse(0);
        String section = null;
        for (Report report : reports) {
            if (!report.section().equals(section)) {
                printer.line((section == null ? "" : "\n") + report.section() + ":");
                section = report.section();
            }
            String lead =
                    "  " + report.name() + " ".repeat(width + 2 - report.name().length());
            printer.line(String.join("\n", screen.wrap(lead, report.question())));
        }
    }
}
