package io.jarquet.dataset.internal.manifest;

import static java.util.Map.entry;

import java.util.Map;

/** What a manifest of format 1 leaves unsaid. It is released, so nothing here ever changes. */
final class Format1 {
    /** Its tables, and the number of columns of each. */
    static final Map<String, Integer> COLUMNS = Map.ofEntries(
            entry("archives", 18),
            entry("entries", 10),
            entry("errors", 5),
            entry("manifest_attributes", 5),
            entry("services", 4),
            entry("embedded_poms", 5),
            entry("pom_dependencies", 10),
            entry("classes", 13),
            entry("interfaces", 3),
            entry("attributes", 8),
            entry("class_faults", 4),
            entry("constants", 15),
            entry("bootstrap_methods", 8),
            entry("bootstrap_arguments", 4),
            entry("fields", 7),
            entry("methods", 10),
            entry("thrown_exceptions", 4),
            entry("method_parameters", 5),
            entry("record_components", 5),
            entry("instructions", 10),
            entry("switch_cases", 6),
            entry("exception_handlers", 7),
            entry("stack_map_frames", 8),
            entry("line_numbers", 5),
            entry("local_variables", 12),
            entry("source_debug_extensions", 3),
            entry("inner_classes", 6),
            entry("enclosing_methods", 4),
            entry("nest_members", 3),
            entry("permitted_subclasses", 3),
            entry("annotations", 14),
            entry("annotation_values", 13),
            entry("annotation_ranges", 6),
            entry("modules", 4),
            entry("module_directives", 6),
            entry("module_targets", 4),
            entry("module_packages", 3),
            entry("module_main_classes", 2));

    private Format1() {}
}
