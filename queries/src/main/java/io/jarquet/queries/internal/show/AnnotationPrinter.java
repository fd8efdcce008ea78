package io.jarquet.queries.internal.show;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Prints each annotation twice, as {@code javap} does: by pool indexes, and resolved. */
record AnnotationPrinter(ClassRows rows, Pool pool, Listing out) {
    /** The names of the target types from 0x00, 0x10 and 0x40 on, with that of each one's index (JVMS 4.7.20). */
    private static final Map<Integer, List<String>> TARGETS = Map.of(
            0, List.of("CLASS_TYPE_PARAMETER param", "METHOD_TYPE_PARAMETER param"),
            1,
                    List.of(
                            "CLASS_EXTENDS type",
                            "CLASS_TYPE_PARAMETER_BOUND param",
                            "METHOD_TYPE_PARAMETER_BOUND param",
                            "FIELD",
                            "METHOD_RETURN",
                            "METHOD_RECEIVER",
                            "METHOD_FORMAL_PARAMETER param",
                            "THROWS type"),
            4,
                    List.of(
                            "LOCAL_VARIABLE",
                            "RESOURCE_VARIABLE",
                            "EXCEPTION_PARAMETER exception",
                            "INSTANCEOF",
                            "NEW",
                            "CONSTRUCTOR_REFERENCE",
                            "METHOD_REFERENCE",
                            "CAST type",
                            "CONSTRUCTOR_INVOCATION_TYPE_ARGUMENT type",
                            "METHOD_INVOCATION_TYPE_ARGUMENT type",
                            "CONSTRUCTOR_REFERENCE_TYPE_ARGUMENT type",
                            "METHOD_REFERENCE_TYPE_ARGUMENT type"));

    private static final Map<String, String> TAGS = Map.of(
            "byte", "B", "char", "C", "double", "D", "float", "F", "int", "I", "long", "J", "short", "S", "boolean",
            "Z", "string", "s");
    private static final Pattern PATH_STEP = Pattern.compile("\\d+;|.");

    /** Returns the annotations of an attribute such as {@code RuntimeVisibleTypeAnnotations}. */
    List<Row> of(String attribute, Holder holder) {
        String kind =
                attribute.contains("Type") ? "type" : attribute.contains("Parameter") ? "parameter" : "declaration";
        return rows.of("annotations", holder).stream()
                .filter(row -> row.is("kind", kind) && row.is("is_visible", attribute.contains("Visible")))
                .toList();
    }

    List<Row> defaultOf(Row method) {
        return top(rows.of("annotation_values", "method_index", method.get("method_index")));
    }

    void list(String title, List<Row> annotations) {
        out.block(title, () -> {
            for (int i = 0; i < annotations.size(); i++) {
                Row annotation = annotations.get(i);
                List<Row> values =
                        top(rows.of("annotation_values", "annotation_index", annotation.get("annotation_index")));
                out.block(i + ": " + stored(annotation, values) + target(annotation), () -> {
                    out.line(resolved("", annotation, values));
                    if (rows.lacks("annotation_values")) {
                        out.absent("any values", "annotation_values");
                    }
                });
            }
        });
    }

    /** @param stated the number of parameters that the attribute lists, or 0 if that is not known */
    void parameters(String attribute, int stated, List<Row> annotations) {
        int count = annotations.stream()
                .mapToInt(row -> row.integer("parameter_index") + 1)
                .reduce(stated, Math::max);
        out.block(attribute + ":", () -> {
            for (int i = 0; i < count; i++) {
                int parameter = i;
                list(
                        "parameter " + i + ":",
                        annotations.stream()
                                .filter(row -> row.is("parameter_index", parameter))
                                .toList());
            }
        });
    }

    void defaultValue(List<Row> values) {
        out.block(
                "AnnotationDefault:",
                values,
                value -> out.block("default_value: " + stored(value), () -> out.line(resolved("", value))));
    }

    private String stored(Row annotation, List<Row> values) {
        return utf8(annotation, "descriptor")
                + values.stream()
                        .map(value -> utf8(value, "name") + "=" + stored(value))
                        .collect(joining(",", "(", ")"));
    }

    private String stored(Row value) {
        return switch (value.text("kind")) {
            case "array" -> children(value).stream().map(this::stored).collect(joining(",", "[", "]"));
            case "annotation" -> "@" + stored(value, children(value));
            case "enum" -> "e" + utf8(value, "descriptor") + "." + utf8(value, "text");
            case "class" -> "c" + utf8(value, "descriptor");
            default -> TAGS.get(value.text("kind")) + "#" + value.get("constant_index");
        };
    }

    /** Prints the lines that an annotation completes, after {@code before}, and returns the start of its last line. */
    private String resolved(String before, Row annotation, List<Row> values) {
        String line = before + Spelling.type(annotation.text("descriptor"));
        if (values.isEmpty()) {
            return line;
        }
        out.block(line + "(", values, value -> out.line(resolved(Pool.escaped(value.text("name")) + "=", value)));
        return ")";
    }

    private String resolved(String before, Row value) {
        if (value.is("kind", "annotation")) {
            return resolved(before + "@", value, children(value));
        } else if (!value.is("kind", "array")) {
            return before + constant(value);
        }
        var line = new StringBuilder(before).append('[');
        String separator = "";
        for (Row item : children(value)) {
            line.append(separator);
            if (item.is("kind", "annotation") || item.is("kind", "array")) {
                line = new StringBuilder(resolved(line.toString(), item));
            } else {
                line.append(constant(item));
            }
            separator = ",";
        }
        return line.append(']').toString();
    }

    private static String constant(Row value) {
        return switch (value.text("kind")) {
            case "string" -> '"' + Pool.escaped(value.text("text")) + '"';
            case "enum" -> value.text("descriptor") + "." + value.text("text");
            case "class" -> "class " + value.text("descriptor");
            case "boolean" -> Boolean.toString(!value.is("long_value", 0L));
            case "char" -> "'" + (char) ((Long) value.get("long_value")).intValue() + "'";
            case "byte", "short" -> "(" + value.text("kind") + ") " + value.get("long_value");
            case "long" -> value.get("long_value") + "l";
            case "float" -> ((Double) value.get("double_value")).floatValue() + "f";
            case "double" -> value.get("double_value") + "d";
            default -> value.text("long_value");
        };
    }

    private String target(Row annotation) {
        if (!annotation.has("target_type")) {
            return "";
        }
        int type = annotation.integer("target_type");
        String[] names =
                TARGETS.getOrDefault(type >> 4, List.of()).get(type & 15).split(" ", -1);
        var text = new StringBuilder(": ").append(names[0]);
        if (annotation.has("pc")) {
            text.append(", offset=").append(annotation.get("pc"));
        }
        if (annotation.has("target_index")) {
            text.append(", ").append(names[1]).append("_index=").append(annotation.get("target_index"));
        }
        if (annotation.has("bound_index")) {
            text.append(", bound_index=").append(annotation.get("bound_index"));
        }
        if (names[0].endsWith("_VARIABLE")) {
            text.append(
                    rows.lacks("annotation_ranges")
                            ? ", {?}"
                            : rows
                                    .of("annotation_ranges", "annotation_index", annotation.get("annotation_index"))
                                    .stream()
                                    .map(range -> "start_pc=" + range.get("start_pc") + ", length="
                                            + range.get("length") + ", index=" + range.get("slot"))
                                    .collect(joining("; ", ", {", "}")));
        }
        if (!annotation.is("type_path", "")) {
            text.append(PATH_STEP
                    .matcher(annotation.text("type_path"))
                    .results()
                    .map(step -> step(step.group()))
                    .collect(joining(", ", ", location=[", "]")));
        }
        return text.toString();
    }

    private static String step(String step) {
        return switch (step) {
            case "[" -> "ARRAY";
            case "." -> "INNER_TYPE";
            case "*" -> "WILDCARD";
            default -> "TYPE_ARGUMENT(" + step.replace(';', ')');
        };
    }

    private String utf8(Row row, String column) {
        return pool.reference("Utf8", row.text(column));
    }

    private List<Row> children(Row value) {
        return rows.of("annotation_values", "parent_value_index", value.get("value_index"));
    }

    private static List<Row> top(List<Row> values) {
        return values.stream().filter(value -> !value.has("parent_value_index")).toList();
    }
}
