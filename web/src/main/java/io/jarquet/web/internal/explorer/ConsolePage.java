package io.jarquet.web.internal.explorer;

import io.jarquet.catalog.internal.script.Script;
import io.jarquet.catalog.internal.script.Statement;
import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.JarquetException;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.web.internal.view.Prose;
import io.jarquet.web.internal.work.Commit;
import io.jarquet.web.internal.work.Jobs;
import io.jarquet.web.internal.work.UserSql;
import java.util.ArrayList;
import java.util.List;

/** The SQL console. Its script is {@code q}, and a new value of {@code run} runs the same script again. */
final class ConsolePage {
    static final String PATH = "/sql";

    private static final String EXAMPLE =
            "SELECT opcode, count(*) AS n\nFROM instructions\nGROUP BY ALL\nORDER BY n DESC";

    private ConsolePage() {}

    /** The editor, and the schema beside it. */
    record Editor(String script, String run, long seconds, List<Part> schema) {}

    record Part(String title, List<Entry> entries) {}

    /** A table, view or macro, or a column of one. */
    record Entry(String name, Prose meaning, List<Entry> columns) {}

    static View of(Commit commit, Address address) {
        String text = address.get("q");
        View view = new View("Console", "SQL");
        view.editors.add(new Editor(
                text.isBlank() ? EXAMPLE : text,
                Long.toString(System.nanoTime() & Long.MAX_VALUE, Character.MAX_RADIX),
                commit.settings().timeLimit().toSeconds(),
                schema(commit.database().models())));
        if (text.isBlank()) {
            return view;
        }
        var work = new Jobs.Work(
                List.of(PATH, text, address.get("run")), true, () -> UserSql.run(commit, Script.parse(text, null)));
        boolean isPlan = isPlan(text);
        view.add(Panel.slow("rows", "Result", work))
                .style(isPlan ? Panel.Style.DRAWING : Panel.Style.RAW)
                .rowsOfAPage(isPlan ? UserSql.MOST_ROWS : 100)
                .ifEmpty("The result has no rows.")
                .eager();
        return view;
    }

    private static boolean isPlan(String text) {
        try {
            Statement result = Script.parse(text, null).result();
            return result != null && result.isExplain();
        } catch (JarquetException refused) {
            // The panel gives the reason.
            return false;
        }
    }

    private static List<Part> schema(Models models) {
        List<Entry> tables = new ArrayList<>();
        for (Table table : models.tables()) {
            tables.add(entry(
                    table.name(),
                    table.description(),
                    table.columns().stream()
                            .map(column -> entry(column.name(), column.description(), List.of()))
                            .toList()));
        }
        List<Entry> views = new ArrayList<>();
        List<Entry> macros = new ArrayList<>();
        for (Model model : models.all()) {
            if (model.isPublic() && models.table(model.name()) == null) {
                (model.isView() ? views : macros)
                        .add(entry(
                                model.signature(),
                                model.description(),
                                model.columns().entrySet().stream()
                                        .map(column -> entry(column.getKey(), column.getValue(), List.of()))
                                        .toList()));
            }
        }
        return List.of(new Part("Tables", tables), new Part("Views", views), new Part("Macros", macros));
    }

    /** A description may link to a page of the manual, which is not served. */
    private static Entry entry(String name, String meaning, List<Entry> columns) {
        return new Entry(name, new Prose(meaning.replaceAll("\\[([^]]+)]\\([^)]+\\)", "$1")), columns);
    }
}
