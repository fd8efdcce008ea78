package io.jarquet.queries.internal.show;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Prints what is in a Code attribute. */
record CodePrinter(ClassRows rows, Pool pool, Listing out) {
    /** The element types of {@code newarray}, from code 4 on. */
    private static final List<String> ARRAY_TYPES =
            List.of("boolean", "char", "float", "double", "byte", "short", "int", "long");

    private static final Pattern BETWEEN_TYPES =
            Pattern.compile(", (?=(top|int|float|long|double|null|uninitialized_this)(,|$)|(class|uninitialized) )");

    private static final Map<String, String> FRAME_NAMES = Map.of(
            "same_locals_1_stack_item_extended", "same_locals_1_stack_item_frame_extended",
            "same_extended", "same_frame_extended",
            "full", "full_frame");

    void body(Row method) {
        int receiver = (method.integer("access_flags") & Flags.STATIC) == 0 ? 1 : 0;
        String arguments = Spelling.parse(method.text("descriptor"))
                .map(parsed -> Integer.toString(receiver + parsed.parameters().size()))
                .orElse("?");
        out.format("stack=%s, locals=%s, args_size=%s", method.get("max_stack"), method.get("max_locals"), arguments);
        if (rows.lacks("instructions")) {
            out.absent(method.get("instruction_count") + " instructions", "instructions");
        }
        Map<Object, List<Row>> cases = of("switch_cases", method).stream().collect(groupingBy(row -> row.get("pc")));
        of("instructions", method).forEach(row -> instruction(row, cases.getOrDefault(row.get("pc"), List.of())));
        if (!of("exception_handlers", method).isEmpty()) {
            out.block("Exception table:", () -> {
                out.line(" from    to  target type");
                of("exception_handlers", method).forEach(this::handler);
            });
        }
    }

    List<Row> of(String table, Row method) {
        return rows.of(table, "method_index", method.get("method_index"));
    }

    private void instruction(Row row, List<Row> cases) {
        String opcode = row.text("opcode");
        String head = String.format(
                Locale.ROOT, "%4d: %-13s ", row.integer("pc"), row.is("is_wide", true) ? opcode + "_w" : opcode);
        if (opcode.endsWith("switch")) {
            switchCases(head, row, cases);
        } else if (row.has("constant_index")) {
            String count = switch (opcode) {
                case "invokeinterface" -> ",  " + row.get("argument_slots");
                case "multianewarray" -> ",  " + row.get("operand");
                case "invokedynamic" -> ",  0";
                default -> "";
            };
            out.line(head + "#" + row.get("constant_index") + count, pool.operandAt(row.get("constant_index")));
        } else if (opcode.equals("newarray")) {
            int type = row.integer("operand") - 4;
            out.line(
                    head + " " + (type >= 0 && type < ARRAY_TYPES.size() ? ARRAY_TYPES.get(type) : row.get("operand")));
        } else {
            out.line(head
                    + (row.has("operand") ? row.get("operand") : "")
                    + (row.has("operand2") ? ", " + row.get("operand2") : ""));
        }
    }

    private void switchCases(String head, Row row, List<Row> cases) {
        if (rows.lacks("switch_cases")) {
            out.line(head + "{");
            out.indented(() -> out.absent("cases", "switch_cases"));
        } else if (row.is("opcode", "tableswitch") && !cases.isEmpty()) {
            out.line(head + "{ // " + cases.get(0).get("match_value") + " to "
                    + cases.get(cases.size() - 1).get("match_value"));
        } else {
            out.line(head + "{ // " + cases.size());
        }
        cases.forEach(it -> out.format("%18s: %s", it.get("match_value"), it.get("target_pc")));
        out.format("%18s: %s", "default", row.get("operand"));
        out.line("      }");
    }

    private void handler(Row row) {
        String type = row.has("catch_type") ? "Class " + Pool.name(row.text("catch_type")) : "any";
        out.format(" %5s %5s %5s   %s", row.get("start_pc"), row.get("end_pc"), row.get("handler_pc"), type);
    }

    void lineNumbers(List<Row> lines) {
        out.block("LineNumberTable:", lines, row -> out.line("line " + row.get("line") + ": " + row.get("start_pc")));
    }

    List<Row> variables(Row method) {
        return of("local_variables", method).stream()
                .filter(row -> row.has("descriptor"))
                .toList();
    }

    List<Row> variableTypes(Row method) {
        return of("local_variables", method).stream()
                .filter(row -> row.has("signature"))
                .sorted(Comparator.comparingInt(row -> row.integer("signature_ordinal")))
                .toList();
    }

    /** @param type the column that holds the type: {@code descriptor} or {@code signature} */
    void variables(String attribute, String type, List<Row> variables) {
        out.block(attribute + ":", () -> {
            out.line("Start  Length  Slot  Name   Signature");
            for (Row row : variables) {
                Object length = row.get(row.has(type + "_length") ? type + "_length" : "length");
                String name = row.text(row.has(type + "_name") ? type + "_name" : "name");
                out.format(
                        "%5s %7s %5s %5s   %s",
                        row.get("start_pc"), length, row.get("slot"), Pool.escaped(name), Pool.escaped(row.text(type)));
            }
        });
    }

    /** Returns the frames of StackMapTable, which have a type, or else those of CLDC's StackMap. */
    List<Row> frames(Row method, boolean typed) {
        return of("stack_map_frames", method).stream()
                .filter(row -> row.has("frame_type") == typed)
                .toList();
    }

    void frames(String attribute, List<Row> frames) {
        out.block(attribute + ": number_of_entries = " + frames.size(), () -> {
            int previous = -1;
            for (Row frame : frames) {
                frame(frame, frame.integer("pc") - previous - 1);
                previous = frame.integer("pc");
            }
        });
    }

    private void frame(Row frame, int delta) {
        String kind = FRAME_NAMES.getOrDefault(frame.text("kind"), frame.text("kind"));
        String title = frame.has("frame_type")
                ? "frame_type = " + frame.get("frame_type") + " /* " + kind + " */"
                : "offset = " + frame.get("pc");
        out.block(title, () -> {
            if (frame.has("frame_type") && frame.integer("frame_type") >= 128) {
                out.line("offset_delta = " + delta);
            }
            for (String part : List.of("locals", "stack")) {
                if (frame.has(part)) {
                    out.line(part + " = " + types(frame.text(part)));
                }
            }
        });
    }

    private static String types(String types) {
        return types.isEmpty()
                ? "[]"
                : BETWEEN_TYPES
                        .splitAsStream(types)
                        .map(type -> type.startsWith("class ")
                                ? "class " + Pool.name(type.substring("class ".length()))
                                : type.replace("uninitialized_this", "this"))
                        .collect(joining(", ", "[ ", " ]"));
    }
}
