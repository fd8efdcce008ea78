package io.jarquet.dataset.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.jarquet.models.internal.model.Model;
import io.jarquet.models.internal.model.Models;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.LabelColumn;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes {@code docs/schema.md} from the declarations of the tables, views and macros. */
final class SchemaPage {
    /** More labels than this, such as the opcodes, are left to the specification. */
    private static final int MOST_LABELS = 20;

    private static final Models MODELS = new Models();

    private final StringBuilder page = new StringBuilder();

    private SchemaPage() {}

    static String render() throws IOException {
        List<Table> tables = new Tables().all();
        List<Table> ofArchives =
                tables.stream().filter(table -> !table.scope().isOfClasses()).toList();
        List<Table> ofClasses =
                tables.stream().filter(table -> table.scope().isOfClasses()).toList();
        List<Model> views = offered(Model::isView);
        List<Model> tableMacros = offered(model -> !model.isView() && !model.isScalar());

        var writer = new SchemaPage();
        try (InputStream introduction = SchemaPage.class.getResourceAsStream("introduction.md")) {
            writer.page.append(new String(introduction.readAllBytes(), UTF_8));
        }
        writer.header("Part", "Names");
        writer.row(
                "[Where things are](#where-things-are)",
                links(ofArchives.stream().map(Table::name)));
        writer.row(
                "[What is in a class](#what-is-in-a-class)",
                links(ofClasses.stream().map(Table::name)));
        writer.row("[Views](#views)", links(views.stream().map(Model::name)));
        writer.row(
                "[Table macros](#table-macros)",
                tableMacros.stream().map(macro -> code(macro.name())).collect(joining(", ")));
        writer.row(
                "[Macros](#macros)",
                offered(Model::isScalar).stream()
                        .map(macro -> code(macro.name()))
                        .collect(joining(", ")));
        writer.paragraph("## Where things are");
        ofArchives.forEach(writer::table);
        writer.paragraph("## What is in a class");
        ofClasses.forEach(writer::table);
        writer.paragraph("## Views");
        views.forEach(writer::view);
        writer.paragraph("## Table macros");
        writer.paragraph("Call one after `FROM`. One that takes a table takes its name as a string, such as `'hits'`.");
        writer.header("Macro", "Rows");
        tableMacros.forEach(macro -> writer.row(code(macro.signature()), describe(macro)));
        writer.paragraph("## Macros");
        writer.header("Macro", "Result", "Example");
        offered(Model::isScalar).forEach(writer::macro);
        return writer.page.toString();
    }

    private void table(Table table) {
        paragraph("### " + table.name());
        paragraph(table.description() + (table.scope() == Scope.CLASS_DETAIL ? " Can be skipped." : ""));
        header("Column", "Type", "Meaning");
        for (Column column : table.columns()) {
            row(
                    code(column.name()),
                    column.type().sqlName() + (column.isOptional() ? "?" : ""),
                    column.description() + labels(column));
        }
    }

    private static String labels(Column column) {
        if (column instanceof LabelColumn labelled
                && labelled.labels().size() <= MOST_LABELS
                && !labelled.labels().stream()
                        .allMatch(label -> column.description().contains(code(label)))) {
            return labelled.labels().stream().map(SchemaPage::code).collect(joining(", ", " One of ", "."));
        }
        return "";
    }

    private void view(Model view) {
        paragraph("### " + view.name());
        paragraph(describe(view));
        header("Column", "Meaning");
        view.columns().forEach((name, description) -> row(code(name), description));
    }

    private void macro(Model macro) {
        String examples = macro.examples().entrySet().stream()
                .map(example -> code(example.getKey()) + " is " + code(example.getValue()))
                .collect(joining("<br>"));
        row(code(macro.signature()), describe(macro), examples);
    }

    private void paragraph(String text) {
        page.append('\n').append(text).append('\n');
    }

    private void header(String... titles) {
        page.append('\n');
        row(titles);
        page.append("|---".repeat(titles.length)).append("|\n");
    }

    private void row(String... cells) {
        page.append(Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(joining(" | ", "| ", " |\n")));
    }

    /** A model with a table's name is described with that table. */
    private static List<Model> offered(Predicate<Model> kind) {
        return MODELS.all().stream()
                .filter(model -> model.isPublic() && MODELS.table(model.name()) == null)
                .filter(kind)
                .sorted(Comparator.comparing(Model::name))
                .toList();
    }

    private static String describe(Model model) {
        return model.description() + (MODELS.needsOf(model).jdk() ? " Needs [a JDK](jdk.md)." : "");
    }

    private static String links(Stream<String> names) {
        return names.map(name -> "[" + name + "](#" + name + ")").collect(joining(", "));
    }

    private static String code(String text) {
        return "`" + text + "`";
    }
}
