package io.jarquet.web.internal.explorer;

import static java.util.stream.Collectors.joining;

import io.jarquet.queries.internal.report.Selection;
import io.jarquet.web.internal.view.Drill;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Sheet;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Jobs.Work;
import io.jarquet.web.internal.work.Reports;
import io.jarquet.web.internal.work.Stored;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Anything that is answered as a report, with a page of its own. On that page {@code detail} asks for the places behind a
 * row, whose key is in {@code row.COLUMN}, or in {@code null.COLUMN} for a NULL.
 *
 * @param address of its page, which says all that the answer depends on
 */
record Question(Address address, Source source) {
    static final String PANEL = "rows";
    static final int ROWS_OF_A_PAGE = 50;

    /** Makes the report, which may itself be slow, and lends it out. */
    interface Source {
        Stored lend(Function<Reports, Stored> borrower);
    }

    Question {
        Address own = Address.of(address.path());
        for (Map.Entry<String, String> parameter :
                Paging.plain(address).parameters().entrySet()) {
            if (!parameter.getKey().matches("(?s)detail|(row|null)\\..*")) {
                own = own.withUnlessEmpty(parameter.getKey(), parameter.getValue());
            }
        }
        address = own;
    }

    static Question of(Address address, Supplier<Reports> reports) {
        return new Question(address, borrower -> borrower.apply(reports.get()));
    }

    static Selection selection(Address address) {
        return new Selection(
                Arrays.stream(address.get("only").split("[\\s,]+"))
                        .filter(pattern -> !pattern.isEmpty())
                        .toList(),
                !address.get("latest").isEmpty());
    }

    static void addSelectionFields(View view, Address address) {
        view.field(address, "only", "Only", "`GROUP[:ARTIFACT[:VERSION]]`, where `*` is any text");
        view.checkbox(address, "latest", "Latest versions only");
    }

    /** Takes how many rows are wanted, where 0 is all. */
    Work rows(int limit) {
        return Work.of(() -> source.lend(reports -> reports.rows(limit)), address, limit);
    }

    /** Returns the panel that the question's own page is for. */
    Panel answer(int limit) {
        return Panel.slow(PANEL, "Answer", rows(limit))
                .rowsOfAPage(ROWS_OF_A_PAGE)
                .ifEmpty("Nothing was found.")
                .eager();
    }

    /** Makes each count of a panel lead to its part of the detail. */
    Panel withDetail(Panel panel) {
        return withDetail(panel, Drill::keyOf);
    }

    /** Takes what gives a row's key, in the columns of the detail. */
    Panel withDetail(Panel panel, Function<Row, Map<String, @Nullable String>> keyOf) {
        Address detail = address.with("detail", 1);
        Sheet.Linker counts = (row, column) -> {
            if (!Links.isCount(row, column)) {
                return "";
            }
            Address own = detail;
            for (Map.Entry<String, @Nullable String> part : keyOf.apply(row).entrySet()) {
                String value = part.getValue();
                own = value == null ? own.with("null." + part.getKey(), 1) : own.with("row." + part.getKey(), value);
            }
            return own.toString();
        };
        return panel.action("All the places", detail).links(counts);
    }

    /** Adds the detail to a view if the address asks for it, and returns whether it does. */
    boolean addsDetail(View view, Address asked) {
        if (!asked.has("detail")) {
            return false;
        }
        Map<String, @Nullable String> key = new LinkedHashMap<>(asked.below("row."));
        String title = asked.below("row.").entrySet().stream()
                .map(part -> Spelling.cell(part.getKey(), part.getValue()))
                .collect(joining(" · "));
        asked.below("null.").keySet().forEach(column -> key.put(column, null));
        Work work = Work.of(() -> source.lend(reports -> reports.detail(key)), address, key);
        view.add(Panel.slow(PANEL, title.isEmpty() ? "All the places" : "The places behind " + title, work))
                .hiding(asked.has("row.library") ? "library" : "")
                .rowsOfAPage(ROWS_OF_A_PAGE)
                .note("A class that several archives hold is listed for each.")
                .ifEmpty("Nothing was found.")
                .action("Back to the figures", address)
                .eager();
        return true;
    }
}
