package io.jarquet.web.internal.explorer;

import com.google.gson.Gson;
import com.samskivert.mustache.Template;
import io.jarquet.queries.internal.render.Format;
import io.jarquet.schema.JarquetException;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.view.Spelling;
import io.jarquet.web.internal.view.SqlCommand;
import io.jarquet.web.internal.view.Templates;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Commits;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Gives each address its reply. Any view is a page of HTML; with {@code fragment}, the one panel that {@code part} names;
 * and with {@code format}, that panel's rows as a file.
 */
public final class Site {
    private static final String HTML = "text/html";

    private final Commits commits;
    private final Consumer<String> warnings;
    private final Template page = Templates.compile("explorer/view");
    private final Template fragment = Templates.compile("explorer/panel");
    private final Map<String, Reply> assets;

    /** Changes with the assets, so that a browser may keep them for ever. */
    private final String edition;

    public enum Console {
        OPEN,
        /** The request lacks the secret. */
        LOCKED,
        OFF
    }

    public Site(Commits commits, Consumer<String> warnings) {
        this.commits = commits;
        this.warnings = warnings;
        String style = Templates.text("view/base.css") + Templates.text("explorer/explorer.css");
        String script = Templates.chartLibrary() + "\n" + Templates.text("view/charts.js")
                + Templates.text("view/controls.js") + Templates.text("explorer/search.js")
                + Templates.text("explorer/explorer.js");
        edition = Integer.toHexString((style + script).hashCode());
        assets = Map.of(
                "/explorer.css",
                Reply.of(200, "text/css", style),
                "/explorer.js",
                Reply.of(200, "text/javascript", script));
    }

    /** A POST cancels the work of the panel that the address names. */
    public void answer(Address address, boolean isPost, Console console, Reply.Sink sink) throws IOException {
        Reply asset = assets.get(address.path());
        if (asset != null) {
            sink.send(asset.with("Cache-Control", "max-age=31536000, immutable"));
            return;
        }
        // A download streams from the commit, so that stays open until the reply is sent.
        try (Commit commit = commits.latest()) {
            sink.send(replyOrFailure(commit, address, isPost, console));
        }
    }

    /** A link from elsewhere, as in a chat, is cross-site too. The reader can go on from here by a click of their own. */
    public Reply refusal(Address address) {
        View view = new View("Refused", "Another site sent this request");
        if (address.path().matches("(/[\\w-]+)*/?")) {
            view.fact("If you followed a link", "Open it here", address);
        }
        return Reply.of(403, HTML, render(view, List.of(), "Jarquet", Address.of("/"), Console.OFF));
    }

    private Reply replyOrFailure(Commit commit, Address address, boolean isPost, Console console) {
        View failure;
        int status;
        try {
            if (!address.path().equals(ConsolePage.PATH) || console == Console.OPEN) {
                return reply(commit, address, isPost, console);
            }
            status = 403;
            failure = failure(
                    "The console is closed",
                    console == Console.OFF
                            ? "SQL can read the files of whoever runs the server, so the console works only on loopback."
                            : "SQL can read your files, so the console needs the secret. Open the address that `jarquet serve` printed.");
        } catch (NotFound e) {
            status = 404;
            failure = failure("Not found", String.valueOf(e.getMessage()));
            failure.fact("Search for", e.sought(), Links.search(e.sought()));
        } catch (JarquetException e) {
            status = 422;
            failure = failure("That cannot be answered", String.valueOf(e.getMessage()));
        } catch (CancellationException e) {
            status = 503;
            failure = failure("The server is stopping", "Ask again later.");
        } catch (RuntimeException e) {
            warnings.accept("internal error at " + Spelling.text(address.toString()) + ": " + e);
            status = 500;
            failure = failure("Internal error", e.toString());
        }
        return address.has("format") || address.has("fragment")
                ? Reply.text(status, failure.warnings.get(0).text())
                : Reply.of(
                        status,
                        HTML,
                        render(failure, List.of(), SqlCommand.datasetName(commit.database()), address, console));
    }

    private Reply reply(Commit commit, Address address, boolean isPost, Console console) {
        if (address.path().equals("/suggest")) {
            return Reply.of(200, "application/json", new Gson().toJson(Suggestions.of(commit, address.get("q"))));
        }
        View view = view(commit, address);
        Panels panels = new Panels(commit, address);
        if (isPost) {
            Panel panel = part(view, address);
            if (panel.work != null) {
                commit.jobs().cancel(panel.work);
            }
            return Reply.text(200, "Cancelled.");
        } else if (address.has("format")) {
            return panels.download(
                    part(view, address),
                    switch (address.get("format")) {
                        case "csv" -> Format.CSV;
                        case "json" -> Format.JSON;
                        default -> throw new JarquetException("The format is csv or json.");
                    });
        } else if (address.has("fragment")) {
            Panels.Shown shown = panels.whenPolled(part(view, address));
            return shown.source.isEmpty()
                    ? Reply.of(200, HTML, fragment.execute(shown))
                    : Reply.text(202, shown.progress);
        }
        List<Panels.Shown> shown = view.panels.stream().map(panels::withThePage).toList();
        return Reply.of(200, HTML, render(view, shown, SqlCommand.datasetName(commit.database()), address, console));
    }

    private static View view(Commit commit, Address address) {
        return switch (address.path()) {
            case "/" -> HomePage.of(commit);
            case "/search" -> SearchPage.of(commit, address);
            case "/library" -> LibraryPage.of(commit, address);
            case "/artifact" -> ArtifactPage.of(commit, address);
            case "/class" -> ClassPage.of(commit, address);
            case "/member" -> MemberPage.of(commit, address);
            case "/string" -> SearchPage.string(commit, address);
            case "/reports" -> ReportPage.list(address);
            case ReleasePages.CHECK -> ReleasePages.checkPage(commit, address);
            case ReleasePages.DEPENDENTS -> ReleasePages.dependentsPage(commit, address);
            case DiffPage.PATH -> DiffPage.of(commit, address);
            case ArgumentsPage.PATH -> ArgumentsPage.of(commit, address);
            case ConsolePage.PATH -> ConsolePage.of(commit, address);
            default -> {
                if (!address.path().startsWith(ReportPage.PATH)) {
                    throw new NotFound("page", address.path());
                }
                yield ReportPage.of(commit, address);
            }
        };
    }

    /** Without a {@code part}, the first panel is meant. */
    private static Panel part(View view, Address address) {
        return view.panels.stream()
                .filter(panel -> !address.has("part") || panel.id.equals(address.get("part")))
                .findFirst()
                .orElseThrow(() -> new NotFound("table", address.get("part")));
    }

    private static View failure(String title, String reason) {
        View view = new View("Explorer", title);
        view.warnings.add(new Prose(reason));
        return view;
    }

    private String render(View view, List<Panels.Shown> shown, String dataset, Address address, Console console) {
        return page.execute(Map.of(
                "view",
                view,
                "heading",
                new Prose(view.title),
                "shown",
                shown,
                "hasTabs",
                shown.size() > 2,
                "dataset",
                dataset,
                "edition",
                edition,
                "typed",
                address.path().equals("/search") ? address.get("q") : "",
                "hasConsole",
                console != Console.OFF));
    }
}
