package io.jarquet.dataset.docs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.jarquet.dataset.internal.views.Definition;
import io.jarquet.schema.internal.rows.Column;
import io.jarquet.schema.internal.rows.LabelColumn;
import io.jarquet.schema.internal.rows.Scope;
import io.jarquet.schema.internal.rows.Table;
import io.jarquet.schema.internal.tables.Tables;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;

/** Writes {@code docs/schema.md} from the declarations of the tables, views and macros. */
final class SchemaPage {
    /** More labels than this, such as the opcodes, are left to the specification. */
    private static final int MOST_LABELS = 20;

    private final StringBuilder page = new StringBuilder();

    private SchemaPage() {}

    static String render() throws IOException {
        List<Table> tables = new Tables().all();
        List<Table> ofArchives =
                tables.stream().filter(table -> !table.scope().isOfClasses()).toList();
        List<Table> ofClasses =
                tables.stream().filter(table -> table.scope().isOfClasses()).toList();
        List<Definition> views = definitions(Definition.Kind.VIEW);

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
        writer.row("[Views](#views)", links(views.stream().map(Definition::name)));
        writer.row(
                "[Macros](#macros)",
                definitions(Definition.Kind.MACRO).stream()
                        .map(macro -> code(macro.name()))
                        .collect(joining(", ")));
        writer.paragraph("## Where things are");
        ofArchives.forEach(writer::table);
        writer.paragraph("## What is in a class");
        ofClasses.forEach(writer::table);
        writer.paragraph("## Views");
        views.forEach(writer::view);
        writer.paragraph("## Macros");
        writer.header("Macro", "Result", "Example");
        definitions(Definition.Kind.MACRO).forEach(writer::macro);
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

    private void view(Definition view) {
        paragraph("### " + view.name());
        paragraph(view.description());
        header("Column", "Meaning");
        view.columns().forEach((name, description) -> row(code(name), description));
    }

    private void macro(Definition macro) {
        String examples = macro.examples().entrySet().stream()
                .map(example -> code(example.getKey()) + " is " + code(example.getValue()))
                .collect(joining("<br>"));
        row(code(macro.signature()), macro.description(), examples);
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

    private static List<Definition> definitions(Definition.Kind kind) {
        return Definition.all().stream()
                .filter(definition -> definition.kind() == kind)
                .toList();
    }

    private static String links(Stream<String> names) {
        return names.map(name -> "[" + name + "](#" + name + ")").collect(joining(", "));
    }

    private static String code(String text) {
        return "`" + text + "`";
    }
}
