package io.jarquet.web.internal.explorer;

import static java.util.stream.Collectors.joining;

import io.jarquet.catalog.internal.engine.Session;
import io.jarquet.catalog.internal.rows.Rows;
import io.jarquet.catalog.internal.script.Script;
import io.jarquet.queries.internal.deps.Tree;
import io.jarquet.queries.internal.output.ResultPrinter;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.queries.internal.render.TerminalText;
import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.view.Grid;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Sheet;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Jobs;
import io.jarquet.web.internal.work.Stored;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Answers the panels of the view at one address. A panel that fails shows why, and costs the others nothing. */
record Panels(Commit commit, Address address) {
    /** How long a page waits for the work that it is about, and the browser's later requests for any. */
    private static final Duration WITH_THE_PAGE = Duration.ofMillis(250);

    private static final Duration WHEN_POLLED = Duration.ofSeconds(1);

    /** A line of a tree: the lines that lead to it, and what it names. */
    record Branch(String stem, View.Link link) {}

    /** A panel as {@code panel.html} shows it. A text that does not apply is empty. */
    static final class Shown {
        final Panel panel;
        final List<Sheet> sheets = new ArrayList<>();
        final List<Code.Method> methods = new ArrayList<>();
        final List<Prose> remarks = new ArrayList<>();
        final List<View.Link> pages = new ArrayList<>();
        final List<View.Link> downloads = new ArrayList<>();
        String drawing = "";
        final List<Branch> branches = new ArrayList<>();
        String failure = "";
        String command = "";

        /** Where the browser asks for the finished panel. */
        String source = "";

        String progress = "";
        String withoutScript = "";

        private Shown(Panel panel) {
            this.panel = panel;
        }

        List<Prose> notes() {
            return Prose.of(List.of(panel.note));
        }
    }

    Shown withThePage(Panel panel) {
        return show(panel, panel.isEager ? WITH_THE_PAGE : Duration.ZERO, true);
    }

    Shown whenPolled(Panel panel) {
        return show(panel, WHEN_POLLED, false);
    }

    private Shown show(Panel panel, Duration patience, boolean wantsStandIn) {
        Shown shown = new Shown(panel);
        Paging paging = Paging.of(address, panel.id);
        Jobs.Work work = panel.work;
        try {
            Stored stored = work == null
                    ? null
                    : address.has("wait")
                            ? commit.jobs().awaitToTheEnd(work)
                            : patience.isZero()
                                    ? commit.jobs().finished(work)
                                    : commit.jobs().await(work, patience);
            long skipped = (long) (paging.page() - 1) * panel.rowsOfAPage;
            if (stored != null) {
                String page = "FROM (%s) LIMIT %d OFFSET %d"
                        .formatted(paging.sorted(stored.query()), panel.rowsOfAPage, skipped);
                Grid grid = commit.query(page, 0, panel.rowsOfAPage);
                fill(shown, new Grid(grid.columns(), grid.rows(), stored.rows()), paging, stored.isCut());
                shown.remarks.addAll(Prose.of(stored.remarks()));
                shown.command = stored.command();
            } else if (work != null) {
                shown.source = paging.in(address, panel.id).with("fragment", 1).toString();
                shown.withoutScript = paging.in(address, panel.id).with("wait", 1) + "#" + panel.id;
                shown.progress = patience.isZero()
                        ? "Working…"
                        : commit.jobs().start(work).progress();
                if (panel.quick != null && wantsStandIn) {
                    standIn(shown, commit.query(panel.quick, 0, panel.rowsOfAPage));
                }
            } else {
                String query = paging.sorted(Objects.requireNonNull(panel.quick));
                fill(shown, commit.query(query, skipped, panel.rowsOfAPage), paging, false);
            }
        } catch (JarquetException e) {
            shown.failure = String.valueOf(e.getMessage());
        }
        return shown;
    }

    private void standIn(Shown shown, Grid grid) {
        if (!grid.rows().isEmpty()) {
            shown.sheets.add(sheet(shown.panel, grid).withExtent("A first count, of direct references only."));
        }
    }

    private void fill(Shown shown, Grid grid, Paging paging, boolean isCut) {
        Panel panel = shown.panel;
        long first = (long) (paging.page() - 1) * panel.rowsOfAPage;
        long end = first + grid.rows().size();
        if (first > 0) {
            shown.pages.add(pageLink("First", paging.onPage(1), panel));
            shown.pages.add(pageLink("Previous", paging.onPage(paging.page() - 1), panel));
        }
        if (end < grid.total() || (isCut && end == grid.total() && panel.style == Panel.Style.TABLE)) {
            shown.pages.add(pageLink("Next", paging.onPage(paging.page() + 1), panel));
        }
        if (end < grid.total() && !isCut) {
            shown.pages.add(pageLink("Last", paging.onPage((int) ((grid.total() - 1) / panel.rowsOfAPage + 1)), panel));
        }
        for (String format : List.of("CSV", "JSON")) {
            Address download = paging.onPage(1).in(address, panel.id);
            shown.downloads.add(new View.Link(
                    format,
                    download.with("format", format.equals("CSV") ? "csv" : "json")
                            .toString()));
        }
        if (grid.rows().isEmpty()) {
            shown.remarks.addAll(
                    Prose.of(List.of(grid.total() == 0 ? panel.ifEmpty : "The list ends before this page.")));
        } else if (panel.style == Panel.Style.CODE) {
            shown.methods.addAll(Code.of(grid.rows(), address));
        } else if (panel.style == Panel.Style.TREE) {
            shown.branches.addAll(branches(grid));
        } else if (panel.style == Panel.Style.DRAWING) {
            String column = grid.names().get(0);
            shown.drawing = grid.rows().stream()
                    .map(row -> TerminalText.escape(row.text(column)))
                    .collect(joining("\n"));
        } else {
            Sheet sheet = sheet(panel, grid).withHeadings(heading -> sortable(heading, paging, panel));
            if (grid.rows().size() < grid.total() || isCut) {
                sheet = sheet.withExtent("Rows %s to %s of %s%s"
                        .formatted(
                                Spelling.number(first + 1),
                                Spelling.number(end),
                                isCut ? "more than " : "",
                                Spelling.number(grid.total())));
            }
            // A chart of other rows than the first, or in another order, would not show what its caption says.
            shown.sheets.add(first == 0 && paging.sort().isEmpty() ? sheet.withChart(panel.chart, grid) : sheet);
        }
    }

    private List<Branch> branches(Grid tree) {
        List<String> lines = Tree.draw(
                Rows.of(tree.columns(), tree.rows().stream().map(Row::values).toList()));
        List<Branch> branches = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            int label = lines.get(i).indexOf("- ") + 2;
            String href = new Links(commit.holders()).href(tree.rows().get(i), "version");
            branches.add(new Branch(
                    lines.get(i).substring(0, label),
                    new View.Link(Spelling.text(lines.get(i).substring(label)), href)));
        }
        return branches;
    }

    private Sheet sheet(Panel panel, Grid grid) {
        Links links = new Links(commit.holders());
        Sheet.Linker own = Objects.requireNonNullElse(panel.linker, Sheet.Linker.NONE);
        return Sheet.of(
                panel.title,
                grid,
                column -> !panel.hidden.contains(column),
                (row, column) -> {
                    String href = own.href(row, column);
                    return href.isEmpty() ? links.href(row, column) : href;
                },
                panel.style == Panel.Style.RAW ? (column, value) -> Spelling.stored(value) : Spelling::cell);
    }

    private Sheet.Heading sortable(Sheet.Heading heading, Paging paging, Panel panel) {
        String order = !heading.text().equals(paging.sort()) ? "" : paging.isDescending() ? "descending" : "ascending";
        String href = pageLink("", paging.afterClickOn(heading.text(), heading.isNumber()), panel)
                .href();
        return new Sheet.Heading(heading.text(), heading.isNumber(), href, order);
    }

    private View.Link pageLink(String text, Paging paging, Panel panel) {
        return new View.Link(text, paging.in(address, panel.id) + "#" + panel.id);
    }

    /** Gives all the rows, in the order that the address asks for. */
    Reply download(Panel panel, Format format) {
        String query = panel.quick;
        if (panel.work != null) {
            Stored stored = commit.jobs().awaitToTheEnd(panel.work);
            if (stored.isCut()) {
                throw new JarquetException("The result has more than " + Spelling.number(stored.rows())
                        + " rows, and a file cannot say that it was cut. `jarquet sql -o FILE` writes any number.");
            }
            query = stored.query();
        }
        String sorted = Paging.of(address, panel.id).sorted(Objects.requireNonNull(query));
        // A fault shows here, while the status can still say so.
        commit.query("FROM (" + sorted + ") LIMIT 0");
        String name = address.path().replaceFirst(".*/", "") + "-" + panel.id;
        return Reply.streamed(200, format == Format.CSV ? "text/csv" : "application/json", out -> {
                    // A slow reader must not hold one of the warm sessions.
                    try (Session session = commit.database().session(null)) {
                        new ResultPrinter(format, out)
                                .print(session, Script.own(sorted).statements().get(0));
                    }
                })
                .with(
                        "Content-Disposition",
                        "attachment; filename=\"" + name.replaceFirst("^-", "") + "." + format + '"');
    }
}
