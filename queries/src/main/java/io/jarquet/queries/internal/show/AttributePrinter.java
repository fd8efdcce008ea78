package io.jarquet.queries.internal.show;

import static io.jarquet.queries.internal.show.Spelling.dotted;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Prints the attributes of a class, member or Code attribute, in file order. */
final class AttributePrinter {
    private static final int BYTES_PER_LINE = 16;

    /** The size of an entry of each attribute that may repeat, which tells whose rows are whose. */
    private static final Map<String, Integer> ENTRY_BYTES =
            Map.of("LineNumberTable", 4, "LocalVariableTable", 10, "LocalVariableTypeTable", 10);

    private final ClassRows rows;
    private final Pool pool;
    private final Listing out;
    private final Declarations declarations;
    private final Map<String, Kind> kinds = new LinkedHashMap<>();

    /**
     * @param locations where the attribute may be, separated by spaces
     * @param contents finds the rows that the holder's attribute was decoded into
     */
    private record Kind(
            String locations, String table, Function<Holder, List<Row>> contents, Consumer<Decoded> printer) {}

    /** @param attribute null if the dataset lacks the table of attributes */
    private record Decoded(Holder holder, @Nullable Row attribute, List<Row> rows) {}

    AttributePrinter(ClassRows rows, Pool pool, Listing out) {
        this.rows = rows;
        this.pool = pool;
        this.out = out;
        this.declarations = new Declarations(rows);
        defineMembers();
        defineCode();
        defineAnnotations();
        defineClass();
        defineModule();
    }

    void print(Holder holder) {
        if (rows.lacks("attributes")) {
            printWhatHasRows(holder);
            return;
        }
        Map<String, List<Row>> remaining = new HashMap<>();
        for (Row attribute : rows.of("attributes", holder)) {
            String name = attribute.text("name");
            Kind kind = kinds.get(name);
            if (attribute.has("raw_bytes")) {
                undecoded(name, HexFormat.of().parseHex(attribute.text("raw_bytes")));
            } else if (kind == null) {
                out.line(name + ": true");
            } else if (rows.lacks(kind.table)) {
                out.absent(name, kind.table);
            } else {
                List<Row> all = remaining.computeIfAbsent(name, unused -> kind.contents.apply(holder));
                int count = ENTRY_BYTES.containsKey(name)
                        ? (attribute.integer("length") - 2) / ENTRY_BYTES.get(name)
                        : all.size();
                kind.printer.accept(new Decoded(holder, attribute, all.subList(0, count)));
                remaining.put(name, all.subList(count, all.size()));
            }
        }
    }

    private void printWhatHasRows(Holder holder) {
        for (Kind kind : kinds.values()) {
            List<Row> contents = kind.locations.contains(holder.location()) ? kind.contents.apply(holder) : List.of();
            if (!contents.isEmpty()) {
                kind.printer.accept(new Decoded(holder, null, contents));
            }
        }
    }

    private void undecoded(String name, byte[] body) {
        boolean known = kinds.containsKey(name) || name.equals("Deprecated") || name.equals("Synthetic");
        out.indented(() -> {
            out.format(
                    "%s: length = 0x%X (%s)",
                    name, body.length, known ? "malformed or misplaced, so not decoded" : "unknown attribute");
            for (int at = 0; at < body.length; at += BYTES_PER_LINE) {
                out.line(" "
                        + HexFormat.ofDelimiter(" ")
                                .withUpperCase()
                                .formatHex(body, at, Math.min(body.length, at + BYTES_PER_LINE)));
            }
        });
    }

    private void defineMembers() {
        column(
                "ConstantValue",
                "field",
                "constant_index",
                row -> out.line("ConstantValue: " + pool.operandAt(row.get("constant_index"))));
        column(
                "Code",
                "method",
                "code_length",
                method -> out.block("Code:", () -> {
                    new CodePrinter(rows, pool, out).body(method);
                    print(new Holder("code", method.integer("method_index"), method));
                }));
        ofMethod(
                "Exceptions",
                "method",
                "thrown_exceptions",
                it -> out.block(
                        "Exceptions:",
                        () -> out.line("throws " + String.join(", ", declarations.thrown(it.holder.row())))));
        ofMethod(
                "MethodParameters",
                "method",
                "method_parameters",
                it -> out.block("MethodParameters:", () -> {
                    out.format("%-30s %s", "Name", "Flags");
                    it.rows.forEach(row -> out.format(
                            "%-30s %s",
                            row.has("name") ? Pool.escaped(row.text("name")) : "<no name>",
                            Flags.PARAMETER.keywords(row.integer("access_flags"))));
                }));
        column(
                "Signature",
                "class field method record_component",
                "signature",
                row -> out.line("Signature: " + pool.reference("Utf8", row.text("signature")), row.text("signature")));
    }

    private void defineCode() {
        var code = new CodePrinter(rows, pool, out);
        ofMethod("LineNumberTable", "code", "line_numbers", it -> code.lineNumbers(it.rows));
        define(
                "LocalVariableTable",
                "code",
                "local_variables",
                holder -> code.variables(holder.row()),
                it -> code.variables("LocalVariableTable", "descriptor", it.rows));
        define(
                "LocalVariableTypeTable",
                "code",
                "local_variables",
                holder -> code.variableTypes(holder.row()),
                it -> code.variables("LocalVariableTypeTable", "signature", it.rows));
        for (String name : List.of("StackMapTable", "StackMap")) {
            define(
                    name,
                    "code",
                    "stack_map_frames",
                    holder -> code.frames(holder.row(), name.endsWith("Table")),
                    it -> code.frames(name, it.rows));
        }
    }

    private void defineAnnotations() {
        var annotations = new AnnotationPrinter(rows, pool, out);
        for (String visibility : List.of("RuntimeVisible", "RuntimeInvisible")) {
            for (String name : List.of(visibility + "Annotations", visibility + "TypeAnnotations")) {
                define(
                        name,
                        "class field method code record_component",
                        "annotations",
                        holder -> annotations.of(name, holder),
                        it -> annotations.list(name + ":", it.rows));
            }
            String name = visibility + "ParameterAnnotations";
            define(
                    name,
                    "method",
                    "annotations",
                    holder -> annotations.of(name, holder),
                    it -> annotations.parameters(
                            name, it.attribute == null ? 0 : it.attribute.integer("parameter_count"), it.rows));
        }
        define(
                "AnnotationDefault",
                "method",
                "annotation_values",
                holder -> annotations.defaultOf(holder.row()),
                it -> annotations.defaultValue(it.rows));
    }

    private void defineClass() {
        column("SourceFile", "class", "source_file", row -> out.line("SourceFile: \"" + row.text("source_file") + '"'));
        list("SourceDebugExtension", "source_debug_extensions", this::debugExtension);
        single(
                "EnclosingMethod",
                "enclosing_methods",
                row -> out.line(
                        "EnclosingMethod: " + pool.reference("Class", row.text("owner")) + "." + pool.nameAndType(row),
                        dotted(row.text("owner")) + (row.has("name") ? "." + row.text("name") : "")));
        column(
                "NestHost",
                "class",
                "nest_host",
                row -> out.line("NestHost: class " + Pool.name(row.text("nest_host"))));
        list("NestMembers", "nest_members", row -> out.line(Pool.name(row.text("name"))));
        list("PermittedSubclasses", "permitted_subclasses", row -> out.line(Pool.name(row.text("name"))));
        list("Record", "record_components", this::component);
        list("BootstrapMethods", "bootstrap_methods", this::bootstrapMethod);
        list("InnerClasses", "inner_classes", this::innerClass);
    }

    private void defineModule() {
        single("Module", "modules", new ModulePrinter(rows, pool, out)::print);
        list(
                "ModulePackages",
                "module_packages",
                row -> out.line(pool.reference("Package", row.text("name")), dotted(row.text("name"))));
        single(
                "ModuleMainClass",
                "module_main_classes",
                row -> out.line(
                        "ModuleMainClass: " + pool.reference("Class", row.text("name")), dotted(row.text("name"))));
    }

    private void debugExtension(Row row) {
        row.text("text").lines().forEach(out::line);
        if (row.has("raw_bytes")) {
            out.line("// stored as " + row.text("raw_bytes"));
        }
    }

    private void component(Row row) {
        out.block(declarations.ofField(row), () -> {
            out.line("descriptor: " + row.text("descriptor"));
            print(new Holder("record_component", row.integer("component_index"), row));
        });
        out.line("");
    }

    private void bootstrapMethod(Row row) {
        out.block(row.get("bootstrap_index") + ": #" + row.get("constant_index") + " " + Pool.handle(row), () -> {
            if (rows.lacks("bootstrap_arguments")) {
                out.absent(row.get("argument_count") + " arguments", "bootstrap_arguments");
                return;
            }
            out.block(
                    "Method arguments:",
                    rows.of("bootstrap_arguments", "bootstrap_index", row.get("bootstrap_index")),
                    argument -> out.line(
                            "#" + argument.get("constant_index") + " " + pool.valueAt(argument.get("constant_index"))));
        });
    }

    private void innerClass(Row row) {
        String simple = row.optionalText("simple_name");
        String outer = row.optionalText("outer_name");
        out.line(
                Flags.INNER_CLASS.keywords(row.integer("access_flags"))
                        + (simple == null ? "" : pool.reference("Utf8", simple) + "= ")
                        + pool.reference("Class", row.text("inner_name"))
                        + (outer == null ? "" : " of " + pool.reference("Class", outer)) + ";",
                (simple == null ? "" : simple + "=") + "class " + Pool.name(row.text("inner_name"))
                        + (outer == null ? "" : " of class " + Pool.name(outer)));
    }

    /** Defines an attribute that is a column of its holder's own row. */
    private void column(String name, String locations, String column, Consumer<Row> printer) {
        define(
                name,
                locations,
                "classes",
                holder -> holder.row().has(column) ? List.of(holder.row()) : List.of(),
                it -> it.rows.forEach(printer));
    }

    private void ofMethod(String name, String location, String table, Consumer<Decoded> printer) {
        define(name, location, table, holder -> rows.of(table, "method_index", holder.index()), printer);
    }

    private void single(String name, String table, Consumer<Row> printer) {
        define(name, "class", table, holder -> rows.of(table), it -> it.rows.forEach(printer));
    }

    private void list(String name, String table, Consumer<Row> printer) {
        define(name, "class", table, holder -> rows.of(table), it -> out.block(name + ":", it.rows, printer));
    }

    private void define(
            String name,
            String locations,
            String table,
            Function<Holder, List<Row>> contents,
            Consumer<Decoded> printer) {
        kinds.put(name, new Kind(locations, table, contents, printer));
    }
}
