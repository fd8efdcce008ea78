package io.jarquet.web.internal.explorer;

import io.jarquet.web.internal.explorer.View.Link;
import io.jarquet.web.internal.view.Row;
import io.jarquet.web.internal.view.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns the rows of {@code class_code} into listings in which each class, member, string and jump is a link. */
final class Code {
    private static final Pattern JUMP = Pattern.compile("if.*|goto.*|jsr.*");
    private static final List<String> ARRAY_TYPES =
            List.of("boolean", "char", "float", "double", "byte", "short", "int", "long");
    private static final int FIRST_ARRAY_TYPE = 4;

    private Code() {}

    record Method(Link name, List<Step> steps) {}

    /**
     * An instruction, or a part of one, which has no {@code id} or {@code pc}.
     *
     * @param isHere whether the address points to it
     */
    record Step(String id, boolean isHere, String line, String pc, String opcode, List<Link> operands) {}

    /** Takes rows with the further columns {@code class_name} and {@code path}. */
    static List<Method> of(List<Row> rows, Address address) {
        List<Method> methods = new ArrayList<>();
        long index = -1;
        boolean isMarked = false;
        for (Row row : rows) {
            if (row.number("method_index") != index) {
                index = row.number("method_index");
                Address member =
                        Links.member(row.text("class_name"), row.text("method_name"), row.text("method_descriptor"));
                methods.add(new Method(
                        new Link(
                                Spelling.name(row.text("method_name") + row.text("method_descriptor")),
                                member.toString()),
                        new ArrayList<>()));
            }
            boolean isInstruction = row.number("part") == 0;
            boolean isHere = isInstruction && !isMarked && row.text("pc").equals(address.get("pc"));
            isMarked |= isHere;
            methods.get(methods.size() - 1)
                    .steps()
                    .add(new Step(
                            isInstruction ? idOf(row, "pc") : "",
                            isHere,
                            isInstruction ? row.text("line") : "",
                            isInstruction ? row.text("pc") : "",
                            row.text("opcode"),
                            operands(row)));
        }
        return methods;
    }

    private static List<Link> operands(Row row) {
        String opcode = row.text("opcode");
        long arrayType = row.number("operand") - FIRST_ARRAY_TYPE;
        if (opcode.equals("catch")) {
            return List.of(
                    row.has("text") ? type(row, row.text("text")) : Link.plain("any"),
                    Link.plain("from"),
                    jump(row),
                    Link.plain("to " + row.text("operand2")));
        } else if (opcode.equals("case") || opcode.endsWith("switch")) {
            return List.of(Link.plain((opcode.equals("case") ? row.text("operand2") : "default") + " →"), jump(row));
        } else if (JUMP.matcher(opcode).matches()) {
            return List.of(jump(row));
        } else if (opcode.equals("newarray") && arrayType >= 0 && arrayType < ARRAY_TYPES.size()) {
            return List.of(Link.plain(ARRAY_TYPES.get((int) arrayType)));
        }
        List<Link> operands = new ArrayList<>(constant(row));
        operands.add(Link.plain((row.text("operand") + " " + row.text("operand2")).strip()));
        return operands;
    }

    private static List<Link> constant(Row row) {
        String descriptor = row.text("descriptor");
        String member = Spelling.text(row.text("name"))
                + (descriptor.startsWith("(") ? "" : ": ")
                + Spelling.cell("descriptor", descriptor);
        if (row.has("owner")) {
            return List.of(
                    type(row, row.text("owner")),
                    new Link(
                            member,
                            Links.member(row.text("owner"), row.text("name"), descriptor)
                                    .toString()));
        }
        return switch (row.text("tag")) {
            case "Class" -> List.of(type(row, row.text("text")));
            case "String" ->
                List.of(new Link('"' + Spelling.text(row.text("text")) + '"', Links.string(row.text("text"))));
            default -> List.of(row.has("descriptor") ? new Link(member, "") : Link.plain(row.text("text")));
        };
    }

    private static Link type(Row row, String name) {
        return new Link(
                Spelling.name(name),
                name.matches("\\[+.") ? "" : Links.type(name, row.text("path")).toString());
    }

    private static Link jump(Row row) {
        return new Link(row.text("operand"), "#" + idOf(row, "operand"));
    }

    private static String idOf(Row row, String pcColumn) {
        return "m" + row.text("method_index") + "-" + row.text(pcColumn);
    }
}
