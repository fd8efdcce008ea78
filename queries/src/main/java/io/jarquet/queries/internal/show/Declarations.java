package io.jarquet.queries.internal.show;

import static io.jarquet.queries.internal.show.Spelling.dotted;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The line of Java that declares the class or one of its members. */
record Declarations(ClassRows rows) {
    String ofClass() {
        Row self = rows.self();
        int flags = self.integer("access_flags");
        if ((flags & Flags.IS_MODULE) != 0 && !rows.of("modules").isEmpty()) {
            Row module = rows.of("modules").get(0);
            return ((module.integer("access_flags") & Flags.OPEN) != 0 ? "open module " : "module ")
                    + module.text("name")
                    + (module.has("version") ? "@" + module.text("version") : "");
        }
        boolean isInterface = (flags & Flags.INTERFACE) != 0;
        String head = Flags.CLASS.keywords(flags) + (isInterface ? "interface " : "class ") + dotted(self.text("name"));
        String keyword = isInterface ? " extends " : " implements ";
        Optional<Spelling> generic = Spelling.parse(self.optionalText("signature"));
        if (generic.isPresent()) {
            List<String> types = generic.get().types();
            return head
                    + generic.get().typeParameters()
                    + (isInterface && types.size() > 1 ? "" : " extends " + types.get(0))
                    + clause(keyword, ", ", types.subList(1, types.size()));
        }
        boolean namesSuperclass = !isInterface && self.has("super_name") && !self.is("super_name", "java/lang/Object");
        return head
                + (namesSuperclass ? " extends " + dotted(self.text("super_name")) : "")
                + clause(keyword, ",", names(rows.of("interfaces")));
    }

    /** Serves a record component too, which has no flags. */
    String ofField(Row field) {
        String type = signature(field).map(parsed -> parsed.types().get(0)).orElse(field.text("descriptor"));
        return (field.has("access_flags") ? Flags.FIELD.keywords(field.integer("access_flags")) : "") + type + " "
                + field.text("name") + ";";
    }

    String ofMethod(Row method) {
        int flags = method.integer("access_flags");
        String name = method.text("name");
        String keywords = Flags.METHOD.keywords(flags) + (isDefault(method) ? "default " : "");
        Spelling signature = signature(method).orElse(null);
        if (signature == null) {
            return keywords + name + method.text("descriptor") + ";";
        }
        List<String> parameters = new ArrayList<>(signature.parameters());
        if ((flags & Flags.VARARGS) != 0 && !parameters.isEmpty()) {
            parameters.add(parameters.remove(parameters.size() - 1).replaceFirst("\\[]$", "..."));
        }
        String list = "(" + String.join(", ", parameters) + ")";
        String head = switch (name) {
            case "<clinit>" -> "{}";
            case "<init>" -> dotted(rows.self().text("name")) + list;
            default -> signature.types().get(0) + " " + name + list;
        };
        List<String> thrown = thrown(method);
        return keywords + (signature.typeParameters().isEmpty() ? "" : signature.typeParameters() + " ") + head
                + clause(
                        " throws ",
                        ", ",
                        thrown.isEmpty() || signature.thrown().isEmpty() ? thrown : signature.thrown())
                + ";";
    }

    List<String> thrown(Row method) {
        return names(rows.of("thrown_exceptions", "method_index", method.get("method_index")));
    }

    private boolean isDefault(Row method) {
        return (rows.self().integer("access_flags") & Flags.INTERFACE) != 0
                && rows.self().integer("major_version") >= 52
                && (method.integer("access_flags") & (Flags.ABSTRACT | Flags.STATIC | Flags.PRIVATE)) == 0
                && !method.is("name", "<clinit>");
    }

    private static Optional<Spelling> signature(Row member) {
        return Spelling.parse(member.optionalText("signature")).or(() -> Spelling.parse(member.text("descriptor")));
    }

    private static List<String> names(List<Row> classes) {
        return classes.stream().map(row -> dotted(row.text("name"))).toList();
    }

    private static String clause(String keyword, String separator, List<String> types) {
        return types.isEmpty() ? "" : keyword + String.join(separator, types);
    }
}
