package io.jarquet.web.internal.explorer;

import io.jarquet.queries.internal.report.Chart;
import io.jarquet.web.internal.view.Sheet;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Jobs;
import io.jarquet.web.internal.work.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One question on a page. Its rows can be sorted, paged and downloaded, and {@link Panels} shows them. */
final class Panel {
    final String id;
    final String title;

    /** A query that is answered with the page. If there is work too, it stands in until that is done. */
    final @Nullable String quick;

    /** What the browser asks for afterwards. */
    final Jobs.@Nullable Work work;

    final List<View.Link> actions = new ArrayList<>();
    String note = "";
    String ifEmpty = "None.";
    int rowsOfAPage = 25;
    boolean isEager;
    Style style = Style.TABLE;
    Set<String> hidden = Set.of();
    Sheet.@Nullable Linker linker;

    @Nullable
    Chart chart;

    enum Style {
        TABLE,
        /** A table of values as they are stored. */
        RAW,
        /** The rows of {@code class_code}. */
        CODE,
        /** The rows of {@code deps}. */
        TREE,
        /** One column of lines, in which spaces matter. */
        DRAWING
    }

    Panel(String id, String title, @Nullable String quick, Jobs.@Nullable Work work) {
        this.id = id;
        this.title = title;
        this.quick = quick;
        this.work = work;
    }

    static Panel quick(String id, String title, String query) {
        return new Panel(id, title, query, null);
    }

    static Panel slow(String id, String title, Jobs.Work work) {
        return new Panel(id, title, null, work);
    }

    static Panel slow(String id, String title, Commit commit, String query) {
        return slow(id, title, Jobs.Work.of(() -> Stored.of(commit, query), query));
    }

    Panel note(String words) {
        note = words;
        return this;
    }

    Panel ifEmpty(String words) {
        ifEmpty = words;
        return this;
    }

    Panel rowsOfAPage(int rows) {
        rowsOfAPage = rows;
        return this;
    }

    /** Starts the work with the page, because it is what the page is for. Otherwise it waits until it scrolls into view. */
    Panel eager() {
        isEager = true;
        return this;
    }

    Panel style(Style chosen) {
        style = chosen;
        return this;
    }

    /** Leaves out columns that only links need. Downloads have them. */
    Panel hiding(String... columns) {
        hidden = Set.of(columns);
        return this;
    }

    /** Where this gives no address, {@link Links} may. */
    Panel links(Sheet.Linker own) {
        linker = own;
        return this;
    }

    Panel chart(@Nullable Chart drawn) {
        chart = drawn;
        return this;
    }

    Panel action(String text, Object href) {
        actions.add(new View.Link(text, href.toString()));
        return this;
    }
}
