package io.jarquet.queries.internal.show;

import static java.util.stream.Collectors.joining;

import io.jarquet.schema.JarquetException;
import java.util.List;
import java.util.stream.Stream;

/** Prints a whole class, or some of its members. */
final class ClassPrinter {
    private static final int NAMES_SHOWN = 40;

    private final ClassRows rows;
    private final Listing out;
    private final Pool pool;
    private final Declarations declarations;
    private final AttributePrinter attributes;

    ClassPrinter(ClassRows rows, Listing out) {
        this.rows = rows;
        this.out = out;
        this.pool = new Pool(rows);
        this.declarations = new Declarations(rows);
        this.attributes = new AttributePrinter(rows, pool, out);
    }

    /** @param places where the class occurs */
    void print(String places, Choice choice) {
        List<Row> fields = rows.of("fields").stream().filter(choice::includes).toList();
        List<Row> methods = rows.of("methods").stream().filter(choice::includes).toList();
        if (choice.member() != null && fields.isEmpty() && methods.isEmpty()) {
            throw new JarquetException(
                    choice.name() + " declares no " + choice.member() + " in " + places + memberNames());
        }
        out.block("Classfile " + places, this::aboutTheFile);
        if (choice.member() != null) {
            out.block(declarations.ofClass() + " {", () -> members(fields, methods));
            out.line("}");
            return;
        }
        out.block(declarations.ofClass(), this::header);
        pool.print(out);
        out.block("{", () -> members(fields, methods));
        out.line("}");
        attributes.print(new Holder("class", null, rows.self()));
    }

    private void aboutTheFile() {
        Row self = rows.self();
        out.line("Size " + self.get("size_bytes") + " bytes");
        out.line("SHA-256 checksum " + self.get("sha256"));
        if (!rows.absentTables().isEmpty()) {
            out.line("Not shown, because the dataset skips these tables: " + String.join(", ", rows.absentTables()));
        }
        rows.of("class_faults").forEach(fault -> out.line("Not decoded: " + fault.get("message")));
        if (self.has("source_file")) {
            out.line("Compiled from \"" + self.get("source_file") + '"');
        }
    }

    private void header() {
        Row self = rows.self();
        out.line("minor version: " + self.get("minor_version"));
        out.line("major version: " + self.get("major_version"));
        out.line(Flags.CLASS.line(self.integer("access_flags")));
        out.line("this_class: " + pool.reference("Class", self.text("name")), Pool.name(self.text("name")));
        if (self.has("super_name")) {
            out.line(
                    "super_class: " + pool.reference("Class", self.text("super_name")),
                    Pool.name(self.text("super_name")));
        } else {
            out.line("super_class: #0");
        }
        out.format(
                "interfaces: %d, fields: %d, methods: %d, attributes: %s",
                rows.of("interfaces").size(),
                rows.of("fields").size(),
                rows.of("methods").size(),
                rows.lacks("attributes")
                        ? "?"
                        : rows.of("attributes", "location", "class").size());
    }

    private String memberNames() {
        List<String> names = Stream.concat(rows.of("methods").stream(), rows.of("fields").stream())
                .map(member -> member.text("name"))
                .distinct()
                .sorted()
                .toList();
        return names.isEmpty()
                ? ""
                : names.stream()
                        .limit(NAMES_SHOWN)
                        .collect(joining(", ", "; it has ", names.size() > NAMES_SHOWN ? " and more" : ""));
    }

    private void members(List<Row> fields, List<Row> methods) {
        for (Row field : fields) {
            member(declarations.ofField(field), Flags.FIELD, new Holder("field", field.integer("field_index"), field));
            out.line("");
        }
        for (int i = 0; i < methods.size(); i++) {
            if (i > 0) {
                out.line("");
            }
            Row method = methods.get(i);
            member(
                    declarations.ofMethod(method),
                    Flags.METHOD,
                    new Holder("method", method.integer("method_index"), method));
        }
    }

    private void member(String declaration, Flags flags, Holder member) {
        out.block(declaration, () -> {
            out.line("descriptor: " + member.row().get("descriptor"));
            out.line(flags.line(member.row().integer("access_flags")));
            attributes.print(member);
        });
    }
}
