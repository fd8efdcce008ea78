-- The views and macros of this dataset, for DuckDB 1.5 or later. Jarquet rewrites this file at each commit.
-- Say where the dataset is (the default is the current folder), and run the file. In the DuckDB shell:
--
--     SET VARIABLE root = 'corpus';
--     .read corpus/views.sql
--
-- Names that start with jarquet_ are not for your queries.

-- Finds files below the variable `root`. DuckDB takes every file name as a glob, so the folder's is escaped.
CREATE OR REPLACE TEMP MACRO jarquet_files(paths) AS list_transform(
    paths,
    lambda path: regexp_replace(coalesce(getvariable('root')::VARCHAR, '.'), '[\[*?]', '[\0]', 'g') || '/' || path);

-- The files of each model that the index has whole for this commit. Any other model is worked out from the tables.
SET VARIABLE jarquet_index = (
    WITH
    manifest AS (
        SELECT unnest(from_json(CASE WHEN json_valid(content) THEN content END, '{"tables": "VARCHAR",
            "complete": ["VARCHAR"],
            "files": [{"model": "VARCHAR", "definition": "VARCHAR", "path": "VARCHAR", "bytes": "BIGINT"}]}'))
        FROM (SELECT try(decode(content)) AS content FROM read_blob(jarquet_files(['index/index.jso[n]'])))
    ),
    listed AS (
        SELECT complete, unnest(files, recursive := true) FROM manifest WHERE "tables" = '24f24297a9a9fb27'
    ),
    usable AS (
        SELECT model || ' ' || definition AS name, jarquet_files(list('index/' || path ORDER BY path)) AS files
        FROM listed
        LEFT JOIN read_blob(jarquet_files(['index/*.parquet'])) ON parse_filename(filename) = path AND size = bytes
        WHERE list_contains(complete, model)
        GROUP BY name
        HAVING count(size) = count(*)
    )
    SELECT map(coalesce(list(name ORDER BY name), []), coalesce(list(files ORDER BY name), [])) FROM usable);

SET VARIABLE jarquet_defining = true;

CREATE OR REPLACE TEMP MACRO jarquet__stored_archives() AS TABLE
FROM read_parquet(jarquet_files(['archives/000081-55b90fc759ecf5cc.parquet', 'archives/000077-55b90fc759ecf5cc.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP MACRO jarquet__archives() AS TABLE
SELECT a.* REPLACE (
    if(p.archive_id IS NULL, a.group_id, p.group_id) AS group_id,
    if(p.archive_id IS NULL, a.artifact_id, p.artifact_id) AS artifact_id,
    if(p.archive_id IS NULL, a.version, p.version) AS version,
    if(p.archive_id IS NULL, a.classifier, p.classifier) AS classifier,
    if(p.archive_id IS NULL, a.coordinates_from, p.coordinates_from) AS coordinates_from)
FROM jarquet__stored_archives() a
LEFT JOIN (FROM jarquet__stored_archives() WHERE kind = 'aar' AND group_id IS NOT NULL) p
    ON p.archive_id = a.parent_archive_id AND a.path = p.path || '!/classes.jar';

CREATE OR REPLACE TEMP VIEW archives AS
FROM jarquet__archives();

CREATE OR REPLACE TEMP MACRO whole_archives() AS TABLE
FROM jarquet__archives();

CREATE OR REPLACE TEMP MACRO jarquet__stored_entries() AS TABLE
FROM read_parquet(jarquet_files(['entries/000082-55b90fc759ecf5cc.parquet', 'entries/000079-55b90fc759ecf5cc.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW entries AS
FROM jarquet__stored_entries();

CREATE OR REPLACE TEMP MACRO whole_entries() AS TABLE
FROM jarquet__stored_entries();

CREATE OR REPLACE TEMP MACRO jarquet__stored_errors() AS TABLE
FROM read_parquet(jarquet_files(['errors/000078-55b90fc759ecf5cc.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW errors AS
FROM jarquet__stored_errors();

CREATE OR REPLACE TEMP MACRO whole_errors() AS TABLE
FROM jarquet__stored_errors();

CREATE OR REPLACE TEMP MACRO jarquet__stored_manifest_attributes() AS TABLE
FROM read_parquet(jarquet_files(['manifest_attributes/000065-87473294c44d19e4.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW manifest_attributes AS
FROM jarquet__stored_manifest_attributes();

CREATE OR REPLACE TEMP MACRO whole_manifest_attributes() AS TABLE
FROM jarquet__stored_manifest_attributes();

CREATE OR REPLACE TEMP MACRO jarquet__stored_services() AS TABLE
FROM read_parquet(jarquet_files(['services/000067-87473294c44d19e4.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW services AS
FROM jarquet__stored_services();

CREATE OR REPLACE TEMP MACRO whole_services() AS TABLE
FROM jarquet__stored_services();

CREATE OR REPLACE TEMP MACRO jarquet__stored_embedded_poms() AS TABLE
FROM read_parquet(jarquet_files(['embedded_poms/000010-87473294c44d19e4.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW embedded_poms AS
FROM jarquet__stored_embedded_poms();

CREATE OR REPLACE TEMP MACRO whole_embedded_poms() AS TABLE
FROM jarquet__stored_embedded_poms();

CREATE OR REPLACE TEMP MACRO jarquet__stored_pom_dependencies() AS TABLE
FROM read_parquet(jarquet_files(['pom_dependencies/000011-87473294c44d19e4.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW pom_dependencies AS
FROM jarquet__stored_pom_dependencies();

CREATE OR REPLACE TEMP MACRO whole_pom_dependencies() AS TABLE
FROM jarquet__stored_pom_dependencies();

CREATE OR REPLACE TEMP MACRO jarquet__stored_poms() AS TABLE
FROM read_parquet(jarquet_files(['poms/000069-87473294c44d19e4.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW poms AS
FROM jarquet__stored_poms();

CREATE OR REPLACE TEMP MACRO whole_poms() AS TABLE
FROM jarquet__stored_poms();

CREATE OR REPLACE TEMP MACRO jarquet__stored_inner_poms() AS TABLE
FROM read_parquet(jarquet_files(['inner_poms/000013-87473294c44d19e4.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW inner_poms AS
FROM jarquet__stored_inner_poms();

CREATE OR REPLACE TEMP MACRO whole_inner_poms() AS TABLE
FROM jarquet__stored_inner_poms();

CREATE OR REPLACE TEMP MACRO jarquet__stored_archive_changes() AS TABLE
FROM read_parquet(jarquet_files(['archive_changes/000076-87473294c44d19e4.parquet', 'archive_changes/000080-55b90fc759ecf5cc.parquet']), hive_partitioning = false);

CREATE OR REPLACE TEMP VIEW archive_changes AS
FROM jarquet__stored_archive_changes();

CREATE OR REPLACE TEMP MACRO whole_archive_changes() AS TABLE
FROM jarquet__stored_archive_changes();

CREATE OR REPLACE TEMP MACRO jarquet__stored_classes() AS TABLE
FROM (FROM read_parquet(jarquet_files(['classes/000002-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW classes AS
FROM jarquet__stored_classes();

CREATE OR REPLACE TEMP MACRO whole_classes() AS TABLE
FROM jarquet__stored_classes();

CREATE OR REPLACE TEMP MACRO jarquet__stored_interfaces() AS TABLE
FROM (FROM read_parquet(jarquet_files(['interfaces/000004-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW interfaces AS
FROM jarquet__stored_interfaces();

CREATE OR REPLACE TEMP MACRO whole_interfaces() AS TABLE
FROM jarquet__stored_interfaces();

CREATE OR REPLACE TEMP MACRO jarquet__stored_attributes() AS TABLE
FROM (FROM read_parquet(jarquet_files(['attributes/000003-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW attributes AS
FROM jarquet__stored_attributes();

CREATE OR REPLACE TEMP MACRO whole_attributes() AS TABLE
FROM jarquet__stored_attributes();

CREATE OR REPLACE TEMP MACRO jarquet__stored_class_faults() AS TABLE
FROM (FROM read_parquet(jarquet_files(['class_faults/000021-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW class_faults AS
FROM jarquet__stored_class_faults();

CREATE OR REPLACE TEMP MACRO whole_class_faults() AS TABLE
FROM jarquet__stored_class_faults();

CREATE OR REPLACE TEMP MACRO jarquet__stored_constants() AS TABLE
FROM (FROM read_parquet(jarquet_files(['constants/000006-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW constants AS
FROM jarquet__stored_constants();

CREATE OR REPLACE TEMP MACRO whole_constants() AS TABLE
FROM jarquet__stored_constants();

CREATE OR REPLACE TEMP MACRO jarquet__stored_bootstrap_methods() AS TABLE
FROM (FROM read_parquet(jarquet_files(['bootstrap_methods/000018-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW bootstrap_methods AS
FROM jarquet__stored_bootstrap_methods();

CREATE OR REPLACE TEMP MACRO whole_bootstrap_methods() AS TABLE
FROM jarquet__stored_bootstrap_methods();

CREATE OR REPLACE TEMP MACRO jarquet__stored_bootstrap_arguments() AS TABLE
FROM (FROM read_parquet(jarquet_files(['bootstrap_arguments/000022-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW bootstrap_arguments AS
FROM jarquet__stored_bootstrap_arguments();

CREATE OR REPLACE TEMP MACRO whole_bootstrap_arguments() AS TABLE
FROM jarquet__stored_bootstrap_arguments();

CREATE OR REPLACE TEMP MACRO jarquet__stored_fields() AS TABLE
FROM (FROM read_parquet(jarquet_files(['fields/000029-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW fields AS
FROM jarquet__stored_fields();

CREATE OR REPLACE TEMP MACRO whole_fields() AS TABLE
FROM jarquet__stored_fields();

CREATE OR REPLACE TEMP MACRO jarquet__stored_methods() AS TABLE
FROM (FROM read_parquet(jarquet_files(['methods/000016-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW methods AS
FROM jarquet__stored_methods();

CREATE OR REPLACE TEMP MACRO whole_methods() AS TABLE
FROM jarquet__stored_methods();

CREATE OR REPLACE TEMP MACRO jarquet__stored_thrown_exceptions() AS TABLE
FROM (FROM read_parquet(jarquet_files(['thrown_exceptions/000032-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW thrown_exceptions AS
FROM jarquet__stored_thrown_exceptions();

CREATE OR REPLACE TEMP MACRO whole_thrown_exceptions() AS TABLE
FROM jarquet__stored_thrown_exceptions();

CREATE OR REPLACE TEMP MACRO jarquet__stored_method_parameters() AS TABLE
FROM (FROM read_parquet(jarquet_files(['method_parameters/000041-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW method_parameters AS
FROM jarquet__stored_method_parameters();

CREATE OR REPLACE TEMP MACRO whole_method_parameters() AS TABLE
FROM jarquet__stored_method_parameters();

CREATE OR REPLACE TEMP MACRO jarquet__stored_record_components() AS TABLE
FROM (FROM read_parquet(jarquet_files(['record_components/000045-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW record_components AS
FROM jarquet__stored_record_components();

CREATE OR REPLACE TEMP MACRO whole_record_components() AS TABLE
FROM jarquet__stored_record_components();

CREATE OR REPLACE TEMP MACRO jarquet__stored_instructions() AS TABLE
FROM (FROM read_parquet(jarquet_files(['instructions/000020-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW instructions AS
FROM jarquet__stored_instructions();

CREATE OR REPLACE TEMP MACRO whole_instructions() AS TABLE
FROM jarquet__stored_instructions();

CREATE OR REPLACE TEMP MACRO jarquet__stored_switch_cases() AS TABLE
FROM (FROM read_parquet(jarquet_files(['switch_cases/000047-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW switch_cases AS
FROM jarquet__stored_switch_cases();

CREATE OR REPLACE TEMP MACRO whole_switch_cases() AS TABLE
FROM jarquet__stored_switch_cases();

CREATE OR REPLACE TEMP MACRO jarquet__stored_exception_handlers() AS TABLE
FROM (FROM read_parquet(jarquet_files(['exception_handlers/000048-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW exception_handlers AS
FROM jarquet__stored_exception_handlers();

CREATE OR REPLACE TEMP MACRO whole_exception_handlers() AS TABLE
FROM jarquet__stored_exception_handlers();

CREATE OR REPLACE TEMP MACRO jarquet__stored_stack_map_frames() AS TABLE
FROM (FROM read_parquet(jarquet_files(['stack_map_frames/000049-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW stack_map_frames AS
FROM jarquet__stored_stack_map_frames();

CREATE OR REPLACE TEMP MACRO whole_stack_map_frames() AS TABLE
FROM jarquet__stored_stack_map_frames();

CREATE OR REPLACE TEMP MACRO jarquet__stored_operands() AS TABLE
FROM (FROM read_parquet(jarquet_files(['operands/000024-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__operands() AS TABLE
SELECT class_id, method_index, pc, operand_index, origin, origin_pc, parameter_index, text, long_value, double_value
FROM jarquet__stored_operands();

CREATE OR REPLACE TEMP VIEW operands AS
FROM jarquet__operands();

CREATE OR REPLACE TEMP MACRO whole_operands() AS TABLE
FROM jarquet__operands();

CREATE OR REPLACE TEMP MACRO jarquet__stored_locked_sites() AS TABLE
FROM (FROM read_parquet(jarquet_files(['locked_sites/000044-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW locked_sites AS
FROM jarquet__stored_locked_sites();

CREATE OR REPLACE TEMP MACRO whole_locked_sites() AS TABLE
FROM jarquet__stored_locked_sites();

CREATE OR REPLACE TEMP MACRO jarquet__stored_ignored_results() AS TABLE
FROM (FROM read_parquet(jarquet_files(['ignored_results/000046-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW ignored_results AS
FROM jarquet__stored_ignored_results();

CREATE OR REPLACE TEMP MACRO whole_ignored_results() AS TABLE
FROM jarquet__stored_ignored_results();

CREATE OR REPLACE TEMP MACRO jarquet__stored_flow_gaps() AS TABLE
FROM (FROM read_parquet(jarquet_files(['flow_gaps/000050-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW flow_gaps AS
FROM jarquet__stored_flow_gaps();

CREATE OR REPLACE TEMP MACRO whole_flow_gaps() AS TABLE
FROM jarquet__stored_flow_gaps();

CREATE OR REPLACE TEMP MACRO jarquet__stored_line_numbers() AS TABLE
FROM (FROM read_parquet(jarquet_files(['line_numbers/000027-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW line_numbers AS
FROM jarquet__stored_line_numbers();

CREATE OR REPLACE TEMP MACRO whole_line_numbers() AS TABLE
FROM jarquet__stored_line_numbers();

CREATE OR REPLACE TEMP MACRO jarquet__stored_local_variables() AS TABLE
FROM (FROM read_parquet(jarquet_files(['local_variables/000031-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW local_variables AS
FROM jarquet__stored_local_variables();

CREATE OR REPLACE TEMP MACRO whole_local_variables() AS TABLE
FROM jarquet__stored_local_variables();

CREATE OR REPLACE TEMP MACRO jarquet__stored_source_debug_extensions() AS TABLE
FROM (FROM read_parquet(jarquet_files(['source_debug_extensions/000060-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW source_debug_extensions AS
FROM jarquet__stored_source_debug_extensions();

CREATE OR REPLACE TEMP MACRO whole_source_debug_extensions() AS TABLE
FROM jarquet__stored_source_debug_extensions();

CREATE OR REPLACE TEMP MACRO jarquet__stored_inner_classes() AS TABLE
FROM (FROM read_parquet(jarquet_files(['inner_classes/000052-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW inner_classes AS
FROM jarquet__stored_inner_classes();

CREATE OR REPLACE TEMP MACRO whole_inner_classes() AS TABLE
FROM jarquet__stored_inner_classes();

CREATE OR REPLACE TEMP MACRO jarquet__stored_enclosing_methods() AS TABLE
FROM (FROM read_parquet(jarquet_files(['enclosing_methods/000062-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW enclosing_methods AS
FROM jarquet__stored_enclosing_methods();

CREATE OR REPLACE TEMP MACRO whole_enclosing_methods() AS TABLE
FROM jarquet__stored_enclosing_methods();

CREATE OR REPLACE TEMP MACRO jarquet__stored_nest_members() AS TABLE
FROM (FROM read_parquet(jarquet_files(['nest_members/000053-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW nest_members AS
FROM jarquet__stored_nest_members();

CREATE OR REPLACE TEMP MACRO whole_nest_members() AS TABLE
FROM jarquet__stored_nest_members();

CREATE OR REPLACE TEMP MACRO jarquet__stored_permitted_subclasses() AS TABLE
FROM (FROM read_parquet(jarquet_files(['permitted_subclasses/000054-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW permitted_subclasses AS
FROM jarquet__stored_permitted_subclasses();

CREATE OR REPLACE TEMP MACRO whole_permitted_subclasses() AS TABLE
FROM jarquet__stored_permitted_subclasses();

CREATE OR REPLACE TEMP MACRO jarquet__stored_annotations() AS TABLE
FROM (FROM read_parquet(jarquet_files(['annotations/000055-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW annotations AS
FROM jarquet__stored_annotations();

CREATE OR REPLACE TEMP MACRO whole_annotations() AS TABLE
FROM jarquet__stored_annotations();

CREATE OR REPLACE TEMP MACRO jarquet__stored_annotation_values() AS TABLE
FROM (FROM read_parquet(jarquet_files(['annotation_values/000056-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW annotation_values AS
FROM jarquet__stored_annotation_values();

CREATE OR REPLACE TEMP MACRO whole_annotation_values() AS TABLE
FROM jarquet__stored_annotation_values();

CREATE OR REPLACE TEMP MACRO jarquet__stored_annotation_ranges() AS TABLE
FROM (FROM read_parquet(jarquet_files(['annotation_ranges/000070-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW annotation_ranges AS
FROM jarquet__stored_annotation_ranges();

CREATE OR REPLACE TEMP MACRO whole_annotation_ranges() AS TABLE
FROM jarquet__stored_annotation_ranges();

CREATE OR REPLACE TEMP MACRO jarquet__stored_modules() AS TABLE
FROM (FROM read_parquet(jarquet_files(['modules/000057-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW modules AS
FROM jarquet__stored_modules();

CREATE OR REPLACE TEMP MACRO whole_modules() AS TABLE
FROM jarquet__stored_modules();

CREATE OR REPLACE TEMP MACRO jarquet__stored_module_directives() AS TABLE
FROM (FROM read_parquet(jarquet_files(['module_directives/000059-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW module_directives AS
FROM jarquet__stored_module_directives();

CREATE OR REPLACE TEMP MACRO whole_module_directives() AS TABLE
FROM jarquet__stored_module_directives();

CREATE OR REPLACE TEMP MACRO jarquet__stored_module_targets() AS TABLE
FROM (FROM read_parquet(jarquet_files(['module_targets/000073-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW module_targets AS
FROM jarquet__stored_module_targets();

CREATE OR REPLACE TEMP MACRO whole_module_targets() AS TABLE
FROM jarquet__stored_module_targets();

CREATE OR REPLACE TEMP MACRO jarquet__stored_module_packages() AS TABLE
FROM (FROM read_parquet(jarquet_files(['module_packages/000074-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW module_packages AS
FROM jarquet__stored_module_packages();

CREATE OR REPLACE TEMP MACRO whole_module_packages() AS TABLE
FROM jarquet__stored_module_packages();

CREATE OR REPLACE TEMP MACRO jarquet__stored_module_main_classes() AS TABLE
FROM (FROM read_parquet(jarquet_files(['module_main_classes/000075-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN jarquet__stored_entries() USING (class_id);

CREATE OR REPLACE TEMP VIEW module_main_classes AS
FROM jarquet__stored_module_main_classes();

CREATE OR REPLACE TEMP MACRO whole_module_main_classes() AS TABLE
FROM jarquet__stored_module_main_classes();

CREATE OR REPLACE TEMP MACRO jarquet__archive_contents_anew() AS TABLE
WITH
archive_contents__were_read AS (
    SELECT archive_id, count(class_id) AS class_entries FROM jarquet__stored_entries() GROUP BY archive_id
),
-- An entry with another name was taken for a class if its error says so.
archive_contents__lost AS (
    SELECT archive_id, count(DISTINCT entry_index) AS lost_class_entries
    FROM jarquet__stored_entries() e
    JOIN jarquet__stored_errors() USING (archive_id, entry_index)
    WHERE class_id IS NULL AND (e.name ILIKE '%.class' OR kind = 'malformed_class')
    GROUP BY archive_id
),
archive_contents__faults AS (
    SELECT archive_id, count(*) AS errors FROM jarquet__stored_errors() GROUP BY archive_id
)
-- Only an archive whose entries could not be listed leaves is_multi_release unknown.
SELECT archive_id, is_multi_release IS NOT NULL AS is_listed, coalesce(class_entries, 0) AS class_entries,
    coalesce(lost_class_entries, 0) AS lost_class_entries, coalesce(f.errors, 0) AS errors
FROM jarquet__archives()
LEFT JOIN archive_contents__were_read USING (archive_id)
LEFT JOIN archive_contents__lost USING (archive_id)
LEFT JOIN archive_contents__faults f USING (archive_id);

CREATE OR REPLACE TEMP MACRO jarquet__archive_contents() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['archive_contents ef918abe059c066f'] IS NULL THEN 'FROM jarquet__archive_contents_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''archive_contents ef918abe059c066f''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP VIEW archive_contents AS
FROM jarquet__archive_contents();

CREATE OR REPLACE TEMP MACRO whole_archive_contents() AS TABLE
FROM jarquet__archive_contents();

CREATE OR REPLACE TEMP MACRO jarquet__archive_libraries_anew() AS TABLE
SELECT a.archive_id, a.group_id || ':' || a.artifact_id AS library,
    coalesce(library, if(is_ambiguous, rtrim(a.root, '/') || '/' || a.path, a.path)) AS holder,
    coalesce(library, top.group_id || ':' || top.artifact_id || a.path[length(top.path) + 1:], holder) AS family
FROM jarquet__archives() a
JOIN jarquet__archives() top ON top.archive_id = a.top_archive_id
LEFT JOIN (SELECT path, min(root) <> max(root) AS is_ambiguous FROM jarquet__archives() WHERE group_id IS NULL GROUP BY path) p
    ON p.path = a.path;

CREATE OR REPLACE TEMP MACRO jarquet__archive_libraries() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['archive_libraries 017679db77ed7116'] IS NULL THEN 'FROM jarquet__archive_libraries_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''archive_libraries 017679db77ed7116''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP VIEW archive_libraries AS
FROM jarquet__archive_libraries();

CREATE OR REPLACE TEMP MACRO whole_archive_libraries() AS TABLE
FROM jarquet__archive_libraries();

CREATE OR REPLACE TEMP MACRO jarquet__is_class_file(entry_name) AS (ends_with(entry_name, '.class') OR ends_with(entry_name, '.class/'));

CREATE OR REPLACE TEMP MACRO jarquet__is_base_entry(entry_name) AS (jarquet__is_class_file(entry_name) AND NOT contains('/' || entry_name, '/META-INF/versions/'));

CREATE OR REPLACE TEMP MACRO jarquet__base_classes() AS TABLE
SELECT archive_id, entry_index, class_id, c.name AS class_name, major_version,
    major_version >= 56 AND minor_version = 65535 AS is_preview
FROM jarquet__stored_entries() e
JOIN jarquet__stored_classes() c USING (class_id)
WHERE jarquet__is_base_entry(e.name) AND '/' || c.name NOT LIKE '%/module-info';

CREATE OR REPLACE TEMP VIEW base_classes AS
FROM jarquet__base_classes();

CREATE OR REPLACE TEMP MACRO whole_base_classes() AS TABLE
FROM jarquet__base_classes();

CREATE OR REPLACE TEMP MACRO jarquet__class_places_anew() AS TABLE
SELECT class_id, archive_id, (archive_id << 32) + min(entry_index) AS place_id,
    min(CASE WHEN jarquet__is_base_entry(name) THEN 0 WHEN jarquet__is_class_file(name) AND release > 0 THEN release ELSE 2147483647 END)
        AS precedence
FROM jarquet__stored_entries()
WHERE class_id IS NOT NULL
GROUP BY class_id, archive_id;

CREATE OR REPLACE TEMP MACRO jarquet__class_places() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['class_places 0a938571be4de36d'] IS NULL THEN 'FROM jarquet__class_places_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''class_places 0a938571be4de36d''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__class_homes() AS TABLE
SELECT class_id, archive_id FROM jarquet__class_places();

CREATE OR REPLACE TEMP VIEW class_homes AS
FROM jarquet__class_homes();

CREATE OR REPLACE TEMP MACRO whole_class_homes() AS TABLE
FROM jarquet__class_homes();

CREATE OR REPLACE TEMP MACRO jarquet__class_occurrences() AS TABLE
SELECT
    c.class_id, c.name AS class_name, c.package, c.major_version, c.minor_version, c.size_bytes,
    e.archive_id, e.entry_index, e.name AS entry_name, e.release,
    a.top_archive_id, a.root, a.path, a.built_at, a.group_id, a.artifact_id, a.version, a.classifier,
    a.group_id || ':' || a.artifact_id AS library
FROM jarquet__stored_entries() e
JOIN jarquet__stored_classes() c USING (class_id)
JOIN jarquet__archives() a USING (archive_id);

CREATE OR REPLACE TEMP VIEW class_occurrences AS
FROM jarquet__class_occurrences();

CREATE OR REPLACE TEMP MACRO whole_class_occurrences() AS TABLE
FROM jarquet__class_occurrences();

CREATE OR REPLACE TEMP MACRO jarquet__version_text(version) AS lower(version)
    .regexp_replace('\.([^0-9.-]+)([0-9]|$)', '-\1\2', 'g')
    .regexp_replace('([0-9])([^0-9.-])', '\1-\2', 'g')
    .regexp_replace('(^|-)a([0-9])', '\1alpha\2', 'g')
    .regexp_replace('(^|-)b([0-9])', '\1beta\2', 'g')
    .regexp_replace('(^|-)m([0-9])', '\1milestone\2', 'g')
    .regexp_replace('([^0-9.-])([0-9])', '\1-\2', 'g')
    .string_split('-')
    .list_transform(lambda items: regexp_replace('.' || items, '(\.(0*|ga|final|release))+$', '')[2:])
    .array_to_string('-')
    .rtrim('-');

CREATE OR REPLACE TEMP MACRO jarquet__version_item(item) AS CASE
    WHEN ltrim(item, '0') = '' THEN 'N'
    WHEN item[1] BETWEEN '0' AND '9' THEN printf('P%03d', length(ltrim(item, '0'))) || ltrim(item, '0')
    WHEN item = 'alpha' THEN 'A0'
    WHEN item = 'beta' THEN 'A1'
    WHEN item = 'milestone' THEN 'A2'
    WHEN item IN ('rc', 'cr') THEN 'A3'
    WHEN item = 'snapshot' THEN 'A4'
    WHEN item IN ('ga', 'final', 'release') THEN 'J'
    WHEN item = 'sp' THEN 'K0'
    ELSE 'K1' || item || ' '
END;

CREATE OR REPLACE TEMP MACRO jarquet__version_key(version) AS jarquet__version_text(version)
    .string_split('-')
    .list_transform(lambda items: CASE WHEN items = '' THEN '' ELSE
        array_to_string(list_transform(string_split(items, '.'), lambda item: jarquet__version_item(item)), '') END)
    -- L opens a nested list, and H ends the version. Whatever leads up to an early qualifier must sort before H.
    .array_to_string('L')
    .regexp_extract_all('[JLN]*[^JLN]+')
    .list_transform(lambda run: CASE WHEN ltrim(run, 'JLN')[1] = 'A' THEN translate(run, 'JLN', 'BDE') ELSE run END)
    .array_to_string('') || 'H';

CREATE OR REPLACE TEMP MACRO jarquet__library_versions_anew() AS TABLE
WITH
library_versions__versions AS (
    SELECT group_id, artifact_id, version, max(built_at) AS built_at, version ILIKE '%SNAPSHOT' AS is_snapshot,
        try_strptime(regexp_extract(version, '^((?:19|20)\d{6})(\D|$)', 1), '%Y%m%d') AS day
    FROM jarquet__archives()
    WHERE group_id IS NOT NULL AND version IS NOT NULL
    GROUP BY group_id, artifact_id, version
),
library_versions__judged AS (
    SELECT *, coalesce(day < max(built_at) FILTER (day IS NULL AND NOT is_snapshot) OVER library, false) AS gives_way
    FROM library_versions__versions
    WINDOW library AS (PARTITION BY group_id, artifact_id)
)
SELECT group_id, artifact_id, version,
    row_number() OVER (PARTITION BY group_id, artifact_id
        ORDER BY is_snapshot, gives_way, jarquet__version_key(version) DESC, version DESC)::INTEGER AS age,
    day IS NOT NULL AS is_date
FROM library_versions__judged;

CREATE OR REPLACE TEMP MACRO jarquet__library_versions() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['library_versions 6871fcc958c36582'] IS NULL THEN 'FROM jarquet__library_versions_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''library_versions 6871fcc958c36582''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP VIEW library_versions AS
FROM jarquet__library_versions();

CREATE OR REPLACE TEMP MACRO jarquet__base_versions_anew() AS TABLE
SELECT archive_id, major_version, is_preview, min(class_name) AS class_name FROM jarquet__base_classes() GROUP BY ALL;

CREATE OR REPLACE TEMP MACRO jarquet__base_versions() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['base_versions e7d3a9c42903d086'] IS NULL THEN 'FROM jarquet__base_versions_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''base_versions e7d3a9c42903d086''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__required_releases() AS TABLE
WITH RECURSIVE
-- Each archive with itself and all that is nested in it.
required_releases__contents AS (
    SELECT archive_id AS holder_id, archive_id, path, true AS is_base FROM jarquet__archives()
    UNION ALL
    SELECT c.holder_id, a.archive_id, a.path,
        c.is_base AND NOT contains(a.path[length(c.path) + 1:], '/META-INF/versions/')
    FROM required_releases__contents c
    JOIN jarquet__archives() a ON a.parent_archive_id = c.archive_id
),
required_releases__forcing AS (
    SELECT holder_id, major_version, class_name,
        CASE WHEN archive_id <> holder_id THEN path END AS found_in,
        bool_or(is_preview) OVER (PARTITION BY holder_id) AS needs_preview
    FROM required_releases__contents
    JOIN jarquet__base_versions() USING (archive_id)
    WHERE is_base
    QUALIFY row_number() OVER (
        PARTITION BY holder_id ORDER BY major_version DESC, is_preview DESC, found_in NULLS FIRST, class_name) = 1
)
SELECT holder_id AS archive_id, major_version, class_name, found_in, needs_preview
FROM (SELECT DISTINCT holder_id FROM required_releases__contents JOIN jarquet__archive_contents() USING (archive_id) WHERE class_entries > 0)
LEFT JOIN required_releases__forcing USING (holder_id);

CREATE OR REPLACE TEMP VIEW required_releases AS
FROM jarquet__required_releases();

CREATE OR REPLACE TEMP MACRO whole_required_releases() AS TABLE
FROM jarquet__required_releases();

CREATE OR REPLACE TEMP MACRO jarquet__versioned_entries() AS TABLE
WITH
versioned_entries__in_folders AS (
    SELECT
        archive_id, entry_index, name, class_id,
        regexp_extract(name, '(?is)^(.*?/)??(META-INF/versions)/([^/]+)/(.+)', ['above', 'spelling', 'folder', 'below']) AS part
    FROM jarquet__stored_entries()
    WHERE regexp_matches(name, '(?is)(^|/)META-INF/versions/[^/]+/.')
),
-- In a format 1 dataset is_multi_release is true for some manifests that the JVM rejects. Their headers show most of them.
versioned_entries__manifests AS (
    SELECT
        archive_id,
        arg_max(lower(value), ordinal) FILTER (section IS NULL AND lower(name) = 'multi-release') AS declared,
        bool_or(section IS NULL AND NOT regexp_full_match(name, '[A-Za-z0-9_-]{1,70}')) AS has_bad_name,
        arg_max(lower(name), ordinal) = 'multi-release' AND bool_and(section IS NULL) AS ends_with_declaration,
        -- The fewest bytes that hold these headers, which leave none for the end of the last line.
        sum(strlen(name) + strlen(': ') + strlen(value) + 1) - 1 AS unended_bytes
    FROM jarquet__stored_manifest_attributes()
    WHERE archive_id IN (SELECT archive_id FROM versioned_entries__in_folders)
    GROUP BY archive_id
),
versioned_entries__unended AS (
    SELECT archive_id
    FROM versioned_entries__manifests m
    JOIN jarquet__stored_entries() e USING (archive_id)
    WHERE upper(e.name) = 'META-INF/MANIFEST.MF'
    GROUP BY archive_id
    HAVING bool_and(m.ends_with_declaration AND e.size_bytes = m.unended_bytes)
),
versioned_entries__judged AS (
    SELECT
        archive_id, entry_index, name AS entry_name, class_id, part.folder AS folder,
        CASE
            WHEN a.kind = 'directory' THEN 'not in a jar'
            WHEN declared IS NULL THEN 'no Multi-Release header in the main section'
            WHEN trim(declared, ' ' || chr(9)) <> 'true' THEN 'Multi-Release is not true'
            WHEN declared <> 'true' THEN 'white space around the value of Multi-Release'
            WHEN archive_id IN (FROM versioned_entries__unended) THEN 'no line end after Multi-Release'
            WHEN has_bad_name OR a.is_multi_release IS NOT TRUE
                THEN 'the manifest has a malformed line, or no line end after Multi-Release'
            WHEN part.above <> '' THEN 'META-INF is not at the top of the archive'
            WHEN part.spelling <> 'META-INF/versions' THEN 'META-INF/versions is in the wrong letter case'
            WHEN NOT regexp_full_match(part.folder, '[1-9][0-9]*') OR TRY_CAST(part.folder AS INTEGER) IS NULL
                THEN 'the folder is not a plain release number'
            WHEN TRY_CAST(part.folder AS INTEGER) < 8 THEN 'the folder is for a release before 8'
            WHEN starts_with(part.below, 'META-INF/') THEN 'files in META-INF cannot be versioned'
        END AS ignored_because
    FROM versioned_entries__in_folders
    JOIN jarquet__archives() a USING (archive_id)
    LEFT JOIN versioned_entries__manifests USING (archive_id)
)
SELECT
    archive_id, entry_index, entry_name, class_id, folder,
    CASE WHEN ignored_because IS NULL THEN greatest(TRY_CAST(folder AS INTEGER), 9) END AS release,
    ignored_because
FROM versioned_entries__judged;

CREATE OR REPLACE TEMP VIEW versioned_entries AS
FROM jarquet__versioned_entries();

CREATE OR REPLACE TEMP MACRO whole_versioned_entries() AS TABLE
FROM jarquet__versioned_entries();

CREATE OR REPLACE TEMP MACRO api_name(owner, name, descriptor) AS concat(owner, '#' || name, CASE WHEN descriptor LIKE '(%' THEN descriptor END);

CREATE OR REPLACE TEMP MACRO jarquet__flag_names(flags, names) AS CASE WHEN flags IS NOT NULL THEN list_filter(
    names, lambda flag, place: flag IS NOT NULL AND (flags & (1 << (place - 1))) <> 0) END;

CREATE OR REPLACE TEMP MACRO class_flags(access_flags) AS jarquet__flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', 'super', NULL, NULL,
    NULL, 'interface', 'abstract', NULL, 'synthetic', 'annotation', 'enum', 'module']);

CREATE OR REPLACE TEMP MACRO field_flags(access_flags) AS jarquet__flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', NULL, 'volatile', 'transient',
    NULL, NULL, NULL, NULL, 'synthetic', NULL, 'enum', NULL]);

CREATE OR REPLACE TEMP MACRO has_flag(access_flags, flag) AS (access_flags & CASE lower(flag)
    WHEN 'public' THEN 1
    WHEN 'private' THEN 2
    WHEN 'protected' THEN 4
    WHEN 'static' THEN 8
    WHEN 'final' THEN 16
    WHEN 'super' THEN 32
    WHEN 'synchronized' THEN 32
    WHEN 'volatile' THEN 64
    WHEN 'bridge' THEN 64
    WHEN 'transient' THEN 128
    WHEN 'varargs' THEN 128
    WHEN 'native' THEN 256
    WHEN 'interface' THEN 512
    WHEN 'abstract' THEN 1024
    WHEN 'strict' THEN 2048
    WHEN 'synthetic' THEN 4096
    WHEN 'annotation' THEN 8192
    WHEN 'enum' THEN 16384
    WHEN 'module' THEN 32768
    ELSE error('no access flag is named ' || flag)
END) <> 0;

CREATE OR REPLACE TEMP MACRO is_class_file(entry_name) AS (ends_with(entry_name, '.class') OR ends_with(entry_name, '.class/'));

CREATE OR REPLACE TEMP MACRO jarquet__descriptor_types(descriptor) AS CASE
    WHEN regexp_full_match(descriptor, '\((?:\[*(?:[BCDFIJSZ]|L[^;]+;))*\)(?:V|\[*(?:[BCDFIJSZ]|L[^;]+;))')
    THEN regexp_extract_all(descriptor, '\[*(?:L[^;]+;|[A-KM-Z])')
END;

CREATE OR REPLACE TEMP MACRO jarquet__java_type(descriptor) AS CASE ltrim(descriptor, '[')
    WHEN 'B' THEN 'byte'
    WHEN 'C' THEN 'char'
    WHEN 'D' THEN 'double'
    WHEN 'F' THEN 'float'
    WHEN 'I' THEN 'int'
    WHEN 'J' THEN 'long'
    WHEN 'S' THEN 'short'
    WHEN 'Z' THEN 'boolean'
    WHEN 'V' THEN 'void'
    ELSE CASE WHEN ltrim(descriptor, '[') LIKE 'L_%;' AND strpos(descriptor, ';') = length(descriptor)
        THEN replace(ltrim(descriptor, '[')[2:-2], '/', '.') END
END || repeat('[]', length(descriptor) - length(ltrim(descriptor, '[')));

CREATE OR REPLACE TEMP MACRO java_member(name, descriptor) AS coalesce(
    CASE WHEN starts_with(descriptor, '(') THEN list_transform(
        [list_transform(jarquet__descriptor_types(descriptor), lambda stored: jarquet__java_type(stored))],
        lambda spelt: spelt[-1] || ' ' || name || '(' || coalesce(list_aggr(spelt[:-2], 'string_agg', ', '), '') || ')')[1]
    ELSE jarquet__java_type(descriptor) || ' ' || name END,
    name || ' ' || descriptor);

CREATE OR REPLACE TEMP MACRO java_release(major_version, minor_version := 0) AS CASE
    WHEN major_version >= 56 AND minor_version = 65535 THEN (major_version - 44) || '-preview'
    WHEN major_version >= 49 THEN (major_version - 44)::VARCHAR
    WHEN major_version >= 45 THEN '1.' || (major_version - 44)
END;

CREATE OR REPLACE TEMP MACRO java_type(descriptor) AS CASE ltrim(descriptor, '[')
    WHEN 'B' THEN 'byte'
    WHEN 'C' THEN 'char'
    WHEN 'D' THEN 'double'
    WHEN 'F' THEN 'float'
    WHEN 'I' THEN 'int'
    WHEN 'J' THEN 'long'
    WHEN 'S' THEN 'short'
    WHEN 'Z' THEN 'boolean'
    WHEN 'V' THEN 'void'
    ELSE CASE WHEN ltrim(descriptor, '[') LIKE 'L_%;' AND strpos(descriptor, ';') = length(descriptor)
        THEN replace(ltrim(descriptor, '[')[2:-2], '/', '.') END
END || repeat('[]', length(descriptor) - length(ltrim(descriptor, '[')));

CREATE OR REPLACE TEMP MACRO method_flags(access_flags) AS jarquet__flag_names(access_flags, [
    'public', 'private', 'protected', 'static', 'final', 'synchronized', 'bridge', 'varargs',
    'native', NULL, 'abstract', 'strict', 'synthetic', NULL, NULL, NULL]);

CREATE OR REPLACE TEMP MACRO parameter_types(descriptor) AS list_transform(jarquet__descriptor_types(descriptor)[:-2], lambda parameter: jarquet__java_type(parameter));

CREATE OR REPLACE TEMP MACRO return_type(descriptor) AS list_transform(jarquet__descriptor_types(descriptor)[-1:], lambda result: jarquet__java_type(result))[1];

CREATE OR REPLACE TEMP MACRO version_in(version, wanted) AS CASE
    WHEN NOT regexp_matches(wanted, '^\s*[\[(]') THEN version = trim(wanted)
    WHEN NOT regexp_full_match(replace(wanted, ' ', '') || ',', '((\[[^,\[\]()]+\]|[\[(][^,\[\]()]*,[^,\[\]()]*[\])]),)+')
        THEN NULL
    ELSE list_bool_or(list_transform(
        -- Each interval becomes its brackets and the keys of its bounds, of which [1.0] has only one.
        list_transform(regexp_extract_all(replace(wanted, ' ', ''), '[\[(][^\])]*[\])]'), lambda span: {
            brackets: span[1] || span[-1],
            bounds: list_transform(string_split(span[2:-2], ','), lambda bound: jarquet__version_key(nullif(bound, '')))}),
        lambda keyed: list_transform([jarquet__version_key(version)], lambda own_key:
            coalesce(own_key > keyed.bounds[1] OR own_key = keyed.bounds[1] AND keyed.brackets[1] = '[', version IS NOT NULL)
            AND coalesce(own_key < keyed.bounds[-1] OR own_key = keyed.bounds[-1] AND keyed.brackets[2] = ']', true))[1]))
END;

CREATE OR REPLACE TEMP MACRO version_key(version) AS jarquet__version_text(version)
    .string_split('-')
    .list_transform(lambda items: CASE WHEN items = '' THEN '' ELSE
        array_to_string(list_transform(string_split(items, '.'), lambda item: jarquet__version_item(item)), '') END)
    -- L opens a nested list, and H ends the version. Whatever leads up to an early qualifier must sort before H.
    .array_to_string('L')
    .regexp_extract_all('[JLN]*[^JLN]+')
    .list_transform(lambda run: CASE WHEN ltrim(run, 'JLN')[1] = 'A' THEN translate(run, 'JLN', 'BDE') ELSE run END)
    .array_to_string('') || 'H';

CREATE OR REPLACE TEMP MACRO upgrade_level(old_version, new_version) AS list_transform([list_transform([old_version, new_version], lambda v: list_transform(
    list_resize(string_split(regexp_extract(v, '^\d+(\.\d+){0,2}'), '.'), 3, '0'), lambda n: try_cast(n AS HUGEINT)))],
lambda numbers: CASE
    WHEN numbers[1][1] IS NULL OR numbers[2][1] IS NULL THEN 'other'
    WHEN numbers[1][1] = 0 OR regexp_matches(
        old_version || ' ' || new_version, '(?i)[-.\d](alpha|beta|milestone|preview|ea|rc|cr|dev|[abm]\d+)([-.\d ]|$)') THEN 'unstable'
    WHEN numbers[1][1] <> numbers[2][1] THEN 'major'
    WHEN numbers[1][2] <> numbers[2][2] THEN 'minor'
    WHEN numbers[1][3] <> numbers[2][3] THEN 'patch'
    ELSE 'other'
END)[1];

CREATE OR REPLACE TEMP MACRO jarquet__name_words(name) AS [
    regexp_replace(word, '(...)s$', '\1') FOR word IN regexp_extract_all(lower(name), '[a-z]{2,}')
    IF word NOT IN ('com', 'org', 'net', 'io', 'github', 'java', 'jdk', 'jvm', 'core', 'api', 'impl', 'lib')];

CREATE OR REPLACE TEMP MACRO jarquet__archive_packages_anew() AS TABLE
WITH
archive_packages__packages AS (
    SELECT archive_id, package, count(DISTINCT c.name) AS classes
    FROM jarquet__stored_entries()
    JOIN jarquet__stored_classes() c USING (class_id)
    WHERE c.name <> 'module-info'
    GROUP BY ALL
),
archive_packages__names AS (
    SELECT archive_id, group_id || ':' || artifact_id AS library, version, classifier, built_at,
        jarquet__name_words(group_id) AS group_words, jarquet__name_words(artifact_id) AS artifact_words
    FROM jarquet__archives()
),
archive_packages__signs AS (
    SELECT *,
        [contains(lower(package), word) FOR word IN artifact_words] AS artifact_signs,
        [contains(lower(package), word) FOR word IN group_words] AS group_signs
    FROM archive_packages__packages
    JOIN archive_packages__names USING (archive_id)
)
SELECT archive_id, library, version, classifier, built_at, package, classes,
    regexp_replace(package, '^jakarta/', 'javax/') AS plain_package,
    (sum(classes) OVER (PARTITION BY archive_id))::BIGINT AS archive_classes,
    regexp_matches(package,
        'jarjar|(^|[/_])(shaded?|shadow(ed)?|repack(age|aged)?|relocated|third_?party|vendor(ed)?)([/_]|$)|/(com|org)/|\$')
        AS looks_relocated,
    CASE
        WHEN list_bool_and(artifact_signs) THEN 2
        WHEN list_bool_or(artifact_signs || group_signs) THEN 1
        ELSE 0
    END AS affinity
FROM archive_packages__signs;

CREATE OR REPLACE TEMP MACRO jarquet__archive_packages() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['archive_packages 737790dc3c6d48fc'] IS NULL THEN 'FROM jarquet__archive_packages_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''archive_packages 737790dc3c6d48fc''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__simple_name(name, package) AS ltrim(name[length(package) + 1:], '/$');

CREATE OR REPLACE TEMP MACRO jarquet__fingerprints_anew() AS TABLE
WITH fingerprints__bodies AS (
    SELECT class_id, sum(hash(name, instruction_count) >> 24) AS body, sum(coalesce(instruction_count, 8)) AS weight
    FROM jarquet__stored_methods()
    GROUP BY class_id
    HAVING weight >= 40
)
SELECT class_id, package, hash(jarquet__simple_name(name, package), body) AS fingerprint, weight::BIGINT AS weight
FROM fingerprints__bodies
JOIN jarquet__stored_classes() USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__fingerprints() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['fingerprints 7cd1f89a4f4e09e7'] IS NULL THEN 'FROM jarquet__fingerprints_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''fingerprints 7cd1f89a4f4e09e7''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__cohorts() AS TABLE
WITH
cohorts__packages AS MATERIALIZED (SELECT row_number() OVER () AS package_id, archive_id, package FROM jarquet__archive_packages()),
cohorts__holders AS (
    SELECT fingerprint, min(weight) AS weight, list_sort(list_distinct(list(package_id))) AS package_ids
    FROM jarquet__class_places()
    JOIN jarquet__fingerprints() USING (class_id)
    JOIN cohorts__packages USING (archive_id, package)
    GROUP BY fingerprint
),
cohorts__alike AS (
    SELECT min(fingerprint) AS cohort, count(*) AS fingerprints, sum(weight)::BIGINT AS weight, unnest(package_ids) AS package_id
    FROM cohorts__holders
    GROUP BY package_ids
)
SELECT archive_id, package, cohort, fingerprints, weight FROM cohorts__alike JOIN cohorts__packages USING (package_id);

CREATE OR REPLACE TEMP MACRO jarquet__is_uber(classifier) AS coalesce(classifier, '') SIMILAR TO 'all|shaded|uber|standalone|.*dep(endencie)?s';

CREATE OR REPLACE TEMP MACRO jarquet__merged_poms() AS TABLE
SELECT archive_id, p.group_id || ':' || p.artifact_id AS library,
    list_sort(list(DISTINCT p.version) FILTER (p.version <> '' AND NOT contains(p.version, '${'))) AS versions
FROM jarquet__stored_embedded_poms() p
JOIN jarquet__archives() a USING (archive_id)
WHERE p.artifact_id IS DISTINCT FROM a.artifact_id
GROUP BY archive_id, library;

CREATE OR REPLACE TEMP MACRO jarquet__cohort_origins(shared) AS TABLE
WITH
cohort_origins__fame AS (
    SELECT d.group_id || ':' || d.artifact_id AS library, count(DISTINCT a.group_id) AS dependents
    FROM jarquet__stored_pom_dependencies() d
    JOIN jarquet__archives() a USING (archive_id)
    WHERE a.group_id <> d.group_id
    GROUP BY ALL
),
-- Step 1: of the libraries that hold a cohort, those whose package could be their own.
cohort_origins__candidates AS MATERIALIZED (
    SELECT s.*, coalesce(dependents, 0) + 1 AS fame
    FROM query_table(shared) s
    LEFT JOIN cohort_origins__fame USING (library)
    WHERE library IS NOT NULL
    QUALIFY rank() OVER (PARTITION BY cohort ORDER BY looks_relocated, jarquet__is_uber(classifier), affinity = 0) = 1
),
-- Step 2: not a trimmed copy, whose packages lack many classes that a rival's have (unless it is the best known), nor a
-- fork, whose classes a far better known rival had earlier, nor a module split from an older library of its group.
cohort_origins__derived AS (
    SELECT archive_id
    FROM (
        SELECT archive_id, fingerprints,
            min(library) OVER rivals <> max(library) OVER rivals AS has_rival,
            if(fame > 2 AND fame = max(fame) OVER rivals, 1,
                max(classes) OVER (PARTITION BY cohort, library) / max(classes) OVER rivals) AS fullness,
            max(fame) OVER rivals >= 4 * fame
                AND first(built_at) OVER (PARTITION BY cohort ORDER BY fame DESC, built_at NULLS LAST)
                    < min(built_at) OVER (PARTITION BY cohort, library)
                OR min(built_at) OVER (PARTITION BY cohort, split_part(library, ':', 1), package, affinity)
                    < min(built_at) OVER (PARTITION BY library) - INTERVAL 30 DAYS AS is_later
        FROM cohort_origins__candidates
        WINDOW rivals AS (PARTITION BY cohort)
    )
    WHERE has_rival
    GROUP BY archive_id
    HAVING weighted_avg(fullness, fingerprints) < 0.7 OR sum(fingerprints) FILTER (is_later) > sum(fingerprints) / 2
),
-- Step 3: one whose artifact the package names.
cohort_origins__named AS (
    FROM (SELECT *, archive_id IN (FROM cohort_origins__derived) AS is_derived FROM cohort_origins__candidates)
    QUALIFY rank() OVER (PARTITION BY cohort ORDER BY is_derived, affinity DESC) = 1
),
-- Step 4: one that holds little else.
cohort_origins__focused AS (
    SELECT *, archive_id IN (SELECT archive_id FROM jarquet__merged_poms()) AS has_merged_poms
    FROM cohort_origins__named
    QUALIFY archive_classes <= 1.5 * min(archive_classes) OVER (PARTITION BY cohort)
)
FROM cohort_origins__focused
QUALIFY row_number() OVER (PARTITION BY cohort ORDER BY
    has_merged_poms, len(split(package, '/')), classes DESC, archive_classes, library, package, version DESC, archive_id) = 1;

CREATE OR REPLACE TEMP MACRO jarquet__cohort_copies(shared, origins, package_sizes) AS TABLE
WITH cohort_copies__copies AS MATERIALIZED (
    SELECT s.archive_id, o.library, cohort, s.fingerprints, s.weight, s.package, o.package AS original_package,
        o.archive_id AS origin_id,
        s.plain_package <> o.plain_package AS is_relocated, s.looks_relocated,
        ends_with('/' || s.package, '/' || o.package) AS keeps_name,
        NOT o.looks_relocated AND o.affinity > 0 AS is_from_own_package,
        s.classes / o.classes AS fullness, o.classes / o.archive_classes AS part_of_library
    FROM query_table(shared) s
    JOIN query_table(origins) o USING (cohort)
    WHERE s.library IS DISTINCT FROM o.library
)
FROM cohort_copies__copies
-- Two hosts of a release that the corpus lacks share classes that no one else has. Neither is their origin.
ANTI JOIN (
    SELECT archive_id AS origin_id, package AS original_package
    FROM cohort_copies__copies
    JOIN query_table(package_sizes) USING (archive_id, package)
    WHERE is_relocated
    GROUP BY archive_id, package, size
    HAVING sum(fingerprints) > size / 2
) USING (origin_id, original_package);

CREATE OR REPLACE TEMP MACRO jarquet__matching_releases(copies, origins, holders) AS TABLE
WITH
-- Cohorts that the same releases have are counted together, so that copies are not multiplied by releases.
matching_releases__releases AS (
    SELECT cohort, list_sort(list_distinct(list(h.archive_id))) AS releases
    FROM query_table(holders) h
    JOIN jarquet__archive_libraries() l USING (archive_id)
    JOIN query_table(origins) o USING (cohort)
    WHERE o.library = l.library
    GROUP BY cohort
),
matching_releases__release_matches AS (
    SELECT archive_id, library, release, sum(matched) AS matched
    FROM (
        SELECT archive_id, library, unnest(releases) AS release, sum(fingerprints) AS matched
        FROM (SELECT DISTINCT archive_id, library, cohort, fingerprints FROM query_table(copies))
        JOIN matching_releases__releases USING (cohort)
        GROUP BY archive_id, library, releases
    )
    GROUP BY ALL
),
matching_releases__sizes AS (
    SELECT archive_id AS release, sum(fingerprints) AS size
    FROM (SELECT DISTINCT archive_id, cohort, fingerprints FROM query_table(holders))
    GROUP BY ALL
),
matching_releases__best AS (
    SELECT m.archive_id, m.library, a.version, m.matched, m.matched / s.size AS share
    FROM matching_releases__release_matches m
    JOIN matching_releases__sizes s USING (release)
    JOIN jarquet__archives() a ON a.archive_id = m.release
    QUALIFY rank() OVER (PARTITION BY m.archive_id, m.library ORDER BY m.matched DESC, share DESC) = 1
)
SELECT archive_id, library, list_sort(list(DISTINCT version)) AS versions, max(matched)::BIGINT AS classes, max(share) AS share
FROM matching_releases__best
GROUP BY ALL;

CREATE OR REPLACE TEMP MACRO jarquet__library_matches_anew() AS TABLE
WITH
library_matches__packages AS MATERIALIZED (FROM jarquet__archive_packages()),
library_matches__holders AS MATERIALIZED (FROM jarquet__cohorts()),
library_matches__package_sizes AS MATERIALIZED (SELECT archive_id, package, sum(fingerprints)::BIGINT AS size FROM library_matches__holders GROUP BY ALL),
library_matches__shared AS MATERIALIZED (
    FROM library_matches__holders
    JOIN library_matches__packages USING (archive_id, package)
    SEMI JOIN (
        SELECT cohort
        FROM library_matches__holders
        JOIN jarquet__archive_libraries() USING (archive_id)
        GROUP BY cohort
        HAVING min(library) <> max(library) OR count(library) BETWEEN 1 AND count(*) - 1
    ) USING (cohort)
),
library_matches__origins AS MATERIALIZED (FROM jarquet__cohort_origins('library_matches__shared')),
library_matches__copies AS MATERIALIZED (FROM jarquet__cohort_copies('library_matches__shared', 'library_matches__origins', 'library_matches__package_sizes')),
library_matches__matches AS MATERIALIZED (FROM jarquet__matching_releases('library_matches__copies', 'library_matches__origins', 'library_matches__holders')),
library_matches__moves AS (
    SELECT archive_id, library, package, original_package, is_relocated, looks_relocated, keeps_name,
        bool_or(is_from_own_package) AS is_from_own_package, sum(fingerprints) AS matched, sum(weight) AS weight,
        max(fullness) AS fullness, max(part_of_library) AS part_of_library
    FROM library_matches__copies
    GROUP BY ALL
),
library_matches__signs AS (
    SELECT archive_id, library, sum(weight) AS weight,
        weighted_avg(is_relocated::INTEGER, matched) > 0.5 AS is_relocated,
        -- The host's packages hold little but the match, and it is unlikely that both took it from a third library.
        weighted_avg(is_from_own_package::INTEGER, matched) > 0.5
            AND (sum(matched) >= 0.8 * sum(size) OR bool_and(looks_relocated))
            AND (bool_and(keeps_name) OR sum(part_of_library) >= 0.25 OR weighted_avg(fullness, matched) < 0.7)
            AS is_excerpt,
        list({package: package, original_package: original_package}
            ORDER BY matched DESC, package, original_package) AS moves
    FROM library_matches__moves
    JOIN library_matches__package_sizes USING (archive_id, package)
    GROUP BY archive_id, library
),
-- An archive with no code outside the library's packages is that library under other coordinates, or a part of it.
library_matches__aliases AS (
    WITH library_matches__own AS (SELECT DISTINCT library, plain_package FROM library_matches__packages WHERE classifier IS NULL OR affinity > 0)
    SELECT m.archive_id, m.library
    FROM library_matches__matches m
    JOIN library_matches__packages p USING (archive_id)
    JOIN (SELECT library, min(plain_package) AS top FROM library_matches__own GROUP BY ALL) t ON t.library = m.library
    LEFT JOIN library_matches__own l ON l.library = m.library AND l.plain_package = p.plain_package
    GROUP BY m.archive_id, m.library, p.library
    HAVING sum(p.classes) FILTER (l.library IS NOT NULL) >= sum(p.classes) / 2
        AND (bool_and(l.library IS NOT NULL OR starts_with(p.plain_package, t.top || '/'))
            OR split_part(p.library, ':', 2) = split_part(m.library, ':', 2))
),
library_matches__findings AS MATERIALIZED (
    SELECT m.* REPLACE (coalesce(p.versions, m.versions) AS versions), weight, is_relocated, moves,
        p.library IS NOT NULL AS has_pom, p.versions IS NOT NULL AS is_declared, a.library IS NOT NULL AS is_alias
    FROM library_matches__matches m
    JOIN library_matches__signs USING (archive_id, library)
    LEFT JOIN jarquet__merged_poms() p USING (archive_id, library)
    LEFT JOIN library_matches__aliases a USING (archive_id, library)
    WHERE (classes >= 3 OR share = 1 AND weight >= 200) AND (share >= 0.5 OR has_pom OR is_excerpt)
),
-- Related libraries share a few classes. In a package that is named after the one, those are no sign of the other.
library_matches__echoes AS (
    SELECT weak.archive_id, weak.library
    FROM library_matches__findings weak
    JOIN library_matches__findings strong ON strong.archive_id = weak.archive_id AND strong.classes > weak.classes
    JOIN (SELECT DISTINCT library, package FROM library_matches__packages) p ON p.library = strong.library
    WHERE weak.share < 0.5 AND NOT weak.has_pom AND ends_with(weak.moves[1].package, '/' || p.package)
        AND NOT ends_with(weak.moves[1].package, weak.moves[1].original_package)
),
library_matches__found AS (
    SELECT archive_id, library, if(is_relocated, 'relocated', 'copied') AS kind, versions, classes, share, has_pom, is_declared,
        moves
    FROM library_matches__findings
    ANTI JOIN library_matches__echoes USING (archive_id, library)
    WHERE NOT is_alias
    UNION ALL BY NAME
    SELECT archive_id, library, if(parent_archive_id IS NOT NULL AND group_id IS NULL, 'nested', 'renamed') AS kind, versions,
        classes, share, has_pom, is_declared
    FROM library_matches__findings
    JOIN jarquet__archives() USING (archive_id)
    WHERE is_alias
    UNION ALL BY NAME
    SELECT archive_id, library, 'nested' AS kind, [version] AS versions,
        coalesce(sum(size), 0)::BIGINT AS classes, 1::DOUBLE AS share, true AS has_pom, true AS is_declared
    FROM library_matches__packages
    LEFT JOIN library_matches__package_sizes USING (archive_id, package)
    SEMI JOIN (FROM jarquet__archives() WHERE parent_archive_id IS NOT NULL) USING (archive_id)
    WHERE library IS NOT NULL
    GROUP BY archive_id, library, version
)
SELECT e.*
FROM library_matches__found e
JOIN jarquet__archives() a USING (archive_id)
JOIN jarquet__archives() top ON top.archive_id = a.top_archive_id
WHERE e.library IS DISTINCT FROM top.group_id || ':' || top.artifact_id;

CREATE OR REPLACE TEMP MACRO jarquet__library_matches() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['library_matches 2cbd028dc7947828'] IS NULL THEN 'FROM jarquet__library_matches_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''library_matches 2cbd028dc7947828''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__components() AS TABLE
WITH RECURSIVE
components__named AS MATERIALIZED (FROM jarquet__archives() WHERE group_id IS NOT NULL),
components__identities AS MATERIALIZED (
    SELECT archive_id, group_id, artifact_id, version, classifier, kind AS extension, 'coordinates' AS version_from FROM components__named
    UNION
    SELECT a.archive_id, n.group_id, n.artifact_id, n.version, n.classifier, n.kind, 'checksum'
    FROM jarquet__archives() a
    JOIN components__named n USING (sha256)
    WHERE a.group_id IS NULL
),
components__stated AS (
    SELECT DISTINCT archive_id, group_id, artifact_id, if(contains(version, '${'), NULL, version) AS stated_version
    FROM jarquet__stored_embedded_poms()
),
components__matched AS (
    SELECT archive_id, split_part(library, ':', 1) AS group_id, split_part(library, ':', 2) AS artifact_id, kind, share,
        list_transform(list_sort(list_transform(versions, lambda v: [jarquet__version_key(v), v])), lambda pair: pair[2]) AS guesses
    FROM jarquet__library_matches()
),
components__inside AS (
    SELECT archive_id, group_id, artifact_id, coalesce(stated_version, guesses[1]) AS version,
        if(kind IN ('nested', 'renamed'), 'is', 'embeds') AS how,
        if(kind IN ('nested', 'renamed'), NULL, coalesce(kind, 'declared')) AS kind,
        CASE WHEN stated_version IS NOT NULL THEN 'pom.properties' WHEN guesses IS NOT NULL THEN 'guess' END AS version_from,
        CASE WHEN stated_version IS NULL THEN guesses END AS likely_versions,
        CASE WHEN stated_version IS NULL THEN share END AS share
    FROM components__stated
    FULL JOIN components__matched USING (archive_id, group_id, artifact_id)
),
components__own AS MATERIALIZED (
    SELECT *, 'is' AS how FROM components__identities
    UNION ALL BY NAME
    FROM components__inside ANTI JOIN components__identities USING (archive_id, group_id, artifact_id)
),
components__nestings AS (
    SELECT archive_id, path, parent_archive_id AS holder_id FROM jarquet__archives() WHERE parent_archive_id IS NOT NULL
    UNION ALL
    SELECT n.archive_id, n.path, a.parent_archive_id
    FROM components__nestings n
    JOIN jarquet__archives() a ON a.archive_id = n.holder_id
    WHERE a.parent_archive_id IS NOT NULL
),
-- The classes.jar of an Android library is that library, and no copy of it.
components__held AS (
    FROM (
        SELECT o.* REPLACE (holder_id AS archive_id, 'embeds' AS how, coalesce(kind, 'nested') AS kind), path AS found_in
        FROM components__own o
        JOIN components__nestings USING (archive_id))
    ANTI JOIN (FROM components__identities WHERE extension = 'aar') USING (archive_id, group_id, artifact_id, version)
)
SELECT archive_id, group_id, artifact_id, version,
    concat('pkg:maven/', url_encode(group_id), '/', url_encode(artifact_id), '@' || url_encode(version),
        '?' || nullif(concat_ws('&', 'classifier=' || url_encode(classifier), 'type=' || url_encode(nullif(extension, 'jar'))), ''))
        AS purl,
    how, version_from, kind, found_in, likely_versions, share
FROM (FROM components__own UNION ALL BY NAME FROM components__held);

CREATE OR REPLACE TEMP VIEW components AS
FROM jarquet__components();

CREATE OR REPLACE TEMP MACRO whole_components() AS TABLE
FROM jarquet__components();

CREATE OR REPLACE TEMP MACRO jarquet__embeddings() AS TABLE
FROM jarquet__library_matches() WHERE kind <> 'renamed';

CREATE OR REPLACE TEMP MACRO jarquet__text_key(text) AS (md5_number(text) >> 64)::UBIGINT;

CREATE OR REPLACE TEMP MACRO jarquet__embedded_entries_anew() AS TABLE
WITH
embedded_entries__moves AS (
    SELECT archive_id, library, kind, classes, unnest(moves, recursive := true) FROM jarquet__embeddings()
),
-- A move without the tail that its packages share is a relocation rule. It also covers the packages that have only
-- trivial classes, and so matched nothing.
embedded_entries__rules AS (
    SELECT DISTINCT archive_id, library, kind, classes,
        package[:length(package) - tail] AS prefix, original_package[:length(original_package) - tail] AS original_prefix
    FROM (
        SELECT *, coalesce(list_position(
            [package[-i] = original_package[-i] FOR i IN range(1, length(package) + 1)], false) - 1, length(package))
            AS tail
        FROM embedded_entries__moves
    )
),
-- Millions of entries may be copies, so they are matched by numbers.
embedded_entries__keyed AS MATERIALIZED (
    SELECT archive_id, entry_index, class_id, package_key, name_key
    FROM jarquet__stored_entries()
    JOIN (
        SELECT class_id, jarquet__text_key(package) AS package_key, jarquet__text_key(jarquet__simple_name(name, package)) AS name_key
        FROM jarquet__stored_classes()
        WHERE name <> 'module-info'
    ) USING (class_id)
),
embedded_entries__libraries AS MATERIALIZED (
    SELECT library, row_number() OVER () AS library_id FROM (SELECT DISTINCT library FROM jarquet__embeddings() WHERE kind <> 'nested')
),
-- The lowest choice wins where several libraries claim an entry.
embedded_entries__choices AS MATERIALIZED (
    SELECT row_number() OVER (ORDER BY kind = 'nested', classes DESC, library, original_package, kind) AS choice, *
    FROM (
        SELECT DISTINCT archive_id, library, kind, classes, package, original_prefix || package[length(prefix) + 1:] AS original_package
        FROM (SELECT archive_id, package FROM jarquet__archive_packages())
        JOIN embedded_entries__rules USING (archive_id)
        WHERE starts_with(package, prefix)
        UNION ALL
        SELECT archive_id, library, kind, classes, NULL, NULL FROM jarquet__embeddings() WHERE kind = 'nested')
),
embedded_entries__originals AS (
    SELECT library_id, package_key AS original_key, name_key, min(class_id) AS original_id
    FROM embedded_entries__keyed
    JOIN (
        SELECT archive_id, library_id
        FROM jarquet__archives() a
        JOIN embedded_entries__libraries l ON l.library = a.group_id || ':' || a.artifact_id
        QUALIFY rank() OVER (PARTITION BY library_id ORDER BY jarquet__is_uber(classifier)) = 1
    ) USING (archive_id)
    GROUP BY ALL
),
embedded_entries__claims AS (
    SELECT archive_id, entry_index, class_id, choice, original_id
    FROM embedded_entries__keyed
    JOIN (
        SELECT archive_id, choice, library_id, jarquet__text_key(package) AS package_key, jarquet__text_key(original_package) AS original_key
        FROM embedded_entries__choices
        JOIN embedded_entries__libraries USING (library)
        WHERE kind <> 'nested'
    ) USING (archive_id, package_key)
    JOIN embedded_entries__originals USING (library_id, original_key, name_key)
    UNION ALL
    SELECT archive_id, entry_index, class_id, choice, class_id
    FROM (FROM jarquet__stored_entries() WHERE class_id IS NOT NULL)
    JOIN (FROM embedded_entries__choices WHERE kind = 'nested') USING (archive_id)
)
SELECT archive_id, entry_index, class_id, library, kind, original_id
FROM (
    SELECT entry_index, class_id, min(choice) AS choice, min_by(original_id, choice) AS original_id
    FROM embedded_entries__claims
    GROUP BY archive_id, entry_index, class_id)
JOIN embedded_entries__choices USING (choice);

CREATE OR REPLACE TEMP MACRO jarquet__embedded_entries() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['embedded_entries 858908ad38ffe8e1'] IS NULL THEN 'FROM jarquet__embedded_entries_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''embedded_entries 858908ad38ffe8e1''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__embedded_classes() AS TABLE
SELECT archive_id, entry_index, e.class_id, library, kind, c.name AS original_name
FROM jarquet__embedded_entries() e
JOIN jarquet__stored_classes() c ON c.class_id = e.original_id;

CREATE OR REPLACE TEMP VIEW embedded_classes AS
FROM jarquet__embedded_classes();

CREATE OR REPLACE TEMP MACRO whole_embedded_classes() AS TABLE
FROM jarquet__embedded_classes();

CREATE OR REPLACE TEMP VIEW embeddings AS
FROM jarquet__embeddings();

CREATE OR REPLACE TEMP MACRO whole_embeddings() AS TABLE
FROM jarquet__embeddings();

CREATE OR REPLACE TEMP MACRO jarquet__can_hold_constant(descriptor) AS strlen(descriptor) = 1 OR starts_with(descriptor, 'Ljava/lang/');

CREATE OR REPLACE TEMP MACRO jarquet__is_indexed_call(owner, name, descriptor) AS CASE
    WHEN NOT starts_with(descriptor, '(') THEN false
    WHEN NOT starts_with(owner, 'java') THEN name = 'loadClass' OR ends_with(name, 'FieldOffset')
    WHEN starts_with(owner, 'java/lang/String') THEN false
    WHEN starts_with(descriptor, '(Ljava/lang/String;') THEN NOT ends_with(owner, 'Exception') AND NOT ends_with(owner, 'Error')
    WHEN owner = 'java/lang/Class' THEN regexp_full_match(name, 'forName|newInstance|get(Declared)?(Field|Method|Constructor)s?')
    WHEN starts_with(owner, 'java/lang/reflect/') THEN starts_with(name, 'set') OR name = 'trySetAccessible'
    ELSE owner = 'java/lang/invoke/MethodHandles$Lookup' OR name = 'newUpdater'
END;

CREATE OR REPLACE TEMP MACRO jarquet__pool_members() AS TABLE
SELECT class_id, constant_index, if(name = '<init>', ref1, constant_index) AS origin_constant_index, owner, name, descriptor
FROM jarquet__stored_constants()
WHERE owner IS NOT NULL AND tag <> 'MethodHandle';

CREATE OR REPLACE TEMP MACRO jarquet__is_static_final(access_flags) AS access_flags & 24 = 24;

CREATE OR REPLACE TEMP MACRO jarquet__few(small_table) AS TABLE
SELECT unnest(list(t), max_depth := 2) FROM query_table(small_table) t;

CREATE OR REPLACE TEMP MACRO jarquet__with_sources(operand_rows, members) AS TABLE
WITH
with_sources__found AS MATERIALIZED (FROM query_table(operand_rows)),
with_sources__sources AS (
    SELECT class_id, origin_constant_index, min(owner) AS source_owner, min(name) AS source_name,
        min(descriptor) AS source_descriptor
    FROM query_table(members)
    SEMI JOIN with_sources__found USING (class_id, origin_constant_index)
    GROUP BY ALL
)
SELECT * EXCLUDE (constant_index, origin_constant_index) FROM with_sources__found LEFT JOIN with_sources__sources USING (class_id, origin_constant_index);

CREATE OR REPLACE TEMP MACRO jarquet__indexed_operands_anew() AS TABLE
WITH
indexed_operands__locks AS MATERIALIZED (
    SELECT class_id, method_index, pc, operand_index, origin, parameter_index, origin_constant_index, 'monitor' AS role
    FROM jarquet__stored_operands()
    WHERE constant_index IS NULL
),
-- One pass over the pools finds both what takes the values and where they come from.
indexed_operands__members AS MATERIALIZED (
    SELECT m.*, CASE
        WHEN jarquet__can_hold_constant(descriptor) THEN 'final'
        WHEN jarquet__is_indexed_call(owner, name, descriptor) THEN 'call'
    END AS role
    FROM jarquet__pool_members() m
    LEFT JOIN (SELECT DISTINCT class_id, origin_constant_index, true AS is_locked FROM indexed_operands__locks) USING (class_id, origin_constant_index)
    WHERE role IS NOT NULL OR is_locked
),
indexed_operands__finals AS (
    SELECT class_id, c.name AS owner, f.name, descriptor
    FROM jarquet__stored_fields() f
    JOIN jarquet__stored_classes() c USING (class_id)
    WHERE jarquet__is_static_final(f.access_flags) AND jarquet__can_hold_constant(descriptor)
),
indexed_operands__chosen AS (
    FROM indexed_operands__members WHERE role = 'call'
    UNION ALL
    FROM (FROM indexed_operands__members WHERE role = 'final') SEMI JOIN indexed_operands__finals USING (class_id, owner, name, descriptor)
),
indexed_operands__taken AS (
    SELECT o.*, role, owner, name, descriptor FROM jarquet__stored_operands() o JOIN jarquet__few('indexed_operands__chosen') USING (class_id, constant_index)
    UNION ALL BY NAME
    FROM indexed_operands__locks
)
FROM jarquet__with_sources('indexed_operands__taken', 'indexed_operands__members');

CREATE OR REPLACE TEMP MACRO jarquet__indexed_operands() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['indexed_operands 898bc7116c54c3e7'] IS NULL THEN 'FROM jarquet__indexed_operands_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''indexed_operands 898bc7116c54c3e7''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__monitors() AS TABLE
WITH
monitors__locks AS MATERIALIZED (FROM jarquet__indexed_operands() WHERE role = 'monitor'),
monitors__on_parameters AS (SELECT DISTINCT class_id, method_index FROM monitors__locks WHERE origin = 'parameter'),
monitors__signatures AS (
    SELECT class_id, method_index, jarquet__descriptor_types(descriptor) AS types
    FROM jarquet__stored_methods()
    SEMI JOIN jarquet__few('monitors__on_parameters') USING (class_id, method_index)
)
SELECT class_id, method_index, pc, origin, nullif(regexp_extract(CASE origin
    WHEN 'field' THEN source_descriptor
    WHEN 'call' THEN jarquet__descriptor_types(source_descriptor)[-1]
    WHEN 'parameter' THEN types[parameter_index + 1]
    WHEN 'new' THEN 'L' || source_owner || ';'
    WHEN 'this' THEN 'L' || c.name || ';'
END, '^L(.*);$', 1), '') AS type_name
FROM monitors__locks
JOIN jarquet__stored_classes() c USING (class_id)
LEFT JOIN monitors__signatures USING (class_id, method_index);

CREATE OR REPLACE TEMP VIEW monitors AS
FROM jarquet__monitors();

CREATE OR REPLACE TEMP MACRO whole_monitors() AS TABLE
FROM jarquet__monitors();

CREATE OR REPLACE TEMP MACRO jarquet__class_parents_anew() AS TABLE
SELECT name, class_id, access_flags, 0 AS ordinal, super_name AS parent_name FROM jarquet__stored_classes()
UNION ALL
SELECT c.name, class_id, access_flags, i.ordinal + 1, i.name FROM jarquet__stored_interfaces() i JOIN jarquet__stored_classes() c USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__class_parents() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['class_parents 237e5a526c580c37'] IS NULL THEN 'FROM jarquet__class_parents_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''class_parents 237e5a526c580c37''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__class_children_anew() AS TABLE
SELECT jarquet__text_key(parent_name) AS parent_key, jarquet__text_key(name) AS key, parent_name, name, class_id
FROM jarquet__class_parents()
WHERE parent_name <> 'java/lang/Object';

CREATE OR REPLACE TEMP MACRO jarquet__class_children() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['class_children 5adef5da78dc5759'] IS NULL THEN 'FROM jarquet__class_children_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''class_children 5adef5da78dc5759''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__api_name(owner, name, descriptor) AS concat(owner, '#' || name, CASE WHEN descriptor LIKE '(%' THEN descriptor END);

CREATE OR REPLACE TEMP MACRO jarquet__reflective_apis() AS TABLE
FROM (VALUES
    ('java/lang/Class', 'forName\(Ljava/lang/String;', 'class', 0, NULL, NULL),
    ('java/lang/Class', 'forName\(Ljava/lang/Module;', 'class', 1, NULL, NULL),
    ('java/lang/ClassLoader', 'loadClass\(Ljava/lang/String;Z?\)Ljava/lang/Class;', 'class', 0, NULL, NULL),
    ('java/lang/Class', 'get(Declared)?Field\(', 'field', NULL, -1, 0),
    ('java/lang/Class', 'get(Declared)?Fields\(', 'field', NULL, -1, NULL),
    ('java/lang/Class', 'get(Declared)?Method\(', 'method', NULL, -1, 0),
    ('java/lang/Class', 'get(Declared)?Methods\(', 'method', NULL, -1, NULL),
    ('java/lang/Class', '(get(Declared)?Constructors?|newInstance)\(', 'constructor', NULL, -1, NULL),
    ('java/lang/invoke/MethodHandles$Lookup', 'findClass\(', 'class', 0, NULL, NULL),
    ('java/lang/invoke/MethodHandles$Lookup', 'find(Static)?(Getter|Setter|VarHandle)\(', 'field', NULL, 0, 1),
    ('java/lang/invoke/MethodHandles$Lookup', 'find(Virtual|Static|Special)\(', 'method', NULL, 0, 1),
    ('java/lang/invoke/MethodHandles$Lookup', 'bind\(', 'method', NULL, NULL, 1),
    ('java/lang/invoke/MethodHandles$Lookup', 'findConstructor\(', 'constructor', NULL, 0, NULL),
    ('java/util/concurrent/atomic/AtomicIntegerFieldUpdater', 'newUpdater\(', 'field', NULL, 0, 1),
    ('java/util/concurrent/atomic/AtomicLongFieldUpdater', 'newUpdater\(', 'field', NULL, 0, 1),
    ('java/util/concurrent/atomic/AtomicReferenceFieldUpdater', 'newUpdater\(', 'field', NULL, 0, 2),
    ('jdk/internal/misc/Unsafe', 'objectFieldOffset\(Ljava/lang/Class;', 'field', NULL, 0, 1)
) apis(declarer, pattern, target_kind, name_operand, class_operand, member_operand);

CREATE OR REPLACE TEMP MACRO jarquet__stored_fields_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['fields/000029-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_constants_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['constants/000006-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__final_values(field_reads) AS TABLE
WITH
final_values__wanted AS MATERIALIZED (FROM jarquet__few(field_reads)),
final_values__named AS (SELECT class_id, p.name AS owner FROM jarquet__class_parents() p SEMI JOIN final_values__wanted w ON w.owner = p.name WHERE ordinal = 0),
final_values__versions AS MATERIALIZED (FROM jarquet__few('final_values__named')),
final_values__declared AS MATERIALIZED (
    SELECT class_id, owner, name, descriptor, constant_index,
        jarquet__is_static_final(access_flags)
            AND class_id NOT IN (SELECT class_id FROM jarquet__stored_flow_gaps() WHERE reason <> 'dead_code') AS is_settled
    FROM (FROM jarquet__stored_fields_of('final_values__versions') SEMI JOIN final_values__wanted USING (name))
    JOIN final_values__versions USING (class_id)
    SEMI JOIN final_values__wanted USING (owner, name, descriptor)
),
final_values__settled AS MATERIALIZED (FROM final_values__declared WHERE is_settled),
final_values__preset AS MATERIALIZED (FROM final_values__settled WHERE constant_index IS NOT NULL),
final_values__assignments AS (
    SELECT class_id, owner, name, descriptor, origin, text, long_value, double_value,
        if(origin = 'call', method_index, NULL) AS maker_method_index, if(origin = 'call', origin_pc, NULL) AS maker_pc
    FROM jarquet__indexed_operands()
    SEMI JOIN final_values__settled USING (class_id, owner, name, descriptor)
    WHERE role = 'final' AND operand_index = 0
    UNION ALL
    SELECT class_id, p.owner, p.name, p.descriptor, 'constant', text, long_value, double_value, NULL, NULL
    FROM jarquet__stored_constants_of('final_values__preset')
    JOIN final_values__preset p USING (class_id, constant_index)
)
SELECT class_id, owner, name, descriptor, struct_pack(
    origin := if(origin IN ('constant', 'null'), origin, 'field'), text, long_value, double_value, maker_method_index, maker_pc
) AS given
FROM final_values__declared
LEFT JOIN final_values__assignments USING (class_id, owner, name, descriptor);

CREATE OR REPLACE TEMP MACRO jarquet__through_finals(operand_rows) AS TABLE
WITH
through_finals__found AS MATERIALIZED (FROM query_table(operand_rows)),
through_finals__readers AS MATERIALIZED (
    SELECT DISTINCT class_id, source_owner AS owner, source_name AS name, source_descriptor AS descriptor
    FROM through_finals__found
    WHERE origin = 'field' AND jarquet__can_hold_constant(source_descriptor)
),
through_finals__read_fields AS (SELECT DISTINCT owner, name, descriptor FROM through_finals__readers),
through_finals__held AS MATERIALIZED (FROM jarquet__final_values('through_finals__read_fields')),
through_finals__foreign_readers AS (
    FROM through_finals__readers
    SEMI JOIN (FROM through_finals__held WHERE given['origin'] <> 'field') USING (owner, name, descriptor)
    ANTI JOIN through_finals__held USING (class_id, owner, name, descriptor)
),
through_finals__others AS MATERIALIZED (FROM jarquet__few('through_finals__foreign_readers')),
through_finals__homes AS MATERIALIZED (
    FROM jarquet__class_places()
    SEMI JOIN (SELECT class_id FROM through_finals__others UNION SELECT class_id FROM through_finals__held SEMI JOIN through_finals__others USING (owner, name)) USING (class_id)
),
through_finals__candidates AS (
    SELECT *, 0 AS distance FROM through_finals__held
    UNION ALL
    SELECT o.class_id, owner, name, descriptor, given, 1
    FROM (FROM through_finals__others JOIN through_finals__homes USING (class_id)) o
    JOIN (FROM through_finals__held JOIN through_finals__homes USING (class_id)) USING (archive_id, owner, name, descriptor)
    UNION ALL
    SELECT class_id, owner, name, descriptor, given, 2
    FROM through_finals__others
    JOIN (SELECT DISTINCT owner, name, descriptor, given FROM through_finals__held) USING (owner, name, descriptor)
),
through_finals__agreed AS (
    SELECT class_id, owner AS source_owner, name AS source_name, descriptor AS source_descriptor, unnest(any_value(given))
    FROM (FROM through_finals__candidates QUALIFY distance = min(distance) OVER (PARTITION BY class_id, owner, name, descriptor))
    GROUP BY class_id, owner, name, descriptor
    HAVING count(DISTINCT given) = 1 AND (any_value(distance) = 0 OR any_value(given['origin']) <> 'field')
)
SELECT f.* REPLACE (coalesce(a.origin, f.origin) AS origin, coalesce(a.text, f.text) AS text,
        coalesce(a.long_value, f.long_value) AS long_value, coalesce(a.double_value, f.double_value) AS double_value),
    if(f.origin = 'call', f.method_index, a.maker_method_index) AS maker_method_index,
    if(f.origin = 'call', f.origin_pc, a.maker_pc) AS maker_pc
FROM through_finals__found f
LEFT JOIN through_finals__agreed a USING (class_id, source_owner, source_name, source_descriptor);

CREATE OR REPLACE TEMP MACRO jarquet__name_key(class_name) AS replace(replace(class_name, '/', '.'), '$', '.');

CREATE OR REPLACE TEMP MACRO jarquet__reflective_lookups_anew() AS TABLE
WITH RECURSIVE
reflective_lookups__loaders(owner) AS (
    SELECT unnest(['java/lang/ClassLoader', 'java/security/SecureClassLoader', 'java/net/URLClassLoader'])
    UNION
    SELECT name FROM jarquet__class_children() c SEMI JOIN reflective_lookups__loaders l ON l.owner = c.parent_name
),
reflective_lookups__called AS MATERIALIZED (
    SELECT *, jarquet__api_name(owner, name, descriptor) AS api
    FROM (SELECT DISTINCT owner, name, descriptor FROM jarquet__indexed_operands() WHERE role = 'call')
),
reflective_lookups__finders AS MATERIALIZED (
    FROM (SELECT *, if(owner IN (FROM reflective_lookups__loaders), 'java/lang/ClassLoader', owner) AS declarer FROM reflective_lookups__called)
    JOIN jarquet__reflective_apis() USING (declarer)
    WHERE regexp_matches(name || descriptor, '^' || pattern)
),
-- What may be done with a member that was found, and the operand that is the member.
reflective_lookups__users AS MATERIALIZED (
    SELECT owner, name, descriptor, if(starts_with(owner, 'java/lang/reflect/'), -1, 0) AS operand_index, CASE
        WHEN regexp_matches(api, '^java/lang/reflect/\w+#(trySetAccessible\(|setAccessible\(Z)') THEN 'open'
        WHEN regexp_matches(api, '^java/lang/(reflect/Field#set|invoke/MethodHandles\$Lookup#unreflectSetter)') THEN 'write'
        WHEN regexp_matches(api, '/misc/Unsafe#\w+FieldOffset\(Ljava/lang/reflect/Field;') THEN 'offset'
    END AS action
    FROM reflective_lookups__called
    WHERE action IS NOT NULL
),
reflective_lookups__relevant AS (
    FROM jarquet__indexed_operands()
    SEMI JOIN (SELECT owner, name, descriptor FROM reflective_lookups__finders UNION SELECT owner, name, descriptor FROM reflective_lookups__users)
        USING (owner, name, descriptor)
    WHERE role = 'call'
),
reflective_lookups__taken AS MATERIALIZED (FROM jarquet__through_finals('reflective_lookups__relevant')),
reflective_lookups__lookups AS MATERIALIZED (
    SELECT class_id, method_index, pc, api, name, target_kind,
        coalesce(any_value(replace(text, '.', '/')) FILTER (operand_index = name_operand),
            any_value(text) FILTER (operand_index = class_operand)) AS named_class,
        any_value(maker_method_index) FILTER (operand_index = class_operand) AS maker_method_index,
        any_value(maker_pc) FILTER (operand_index = class_operand) AS maker_pc,
        any_value(text) FILTER (operand_index = member_operand) AS member
    FROM reflective_lookups__taken
    JOIN reflective_lookups__finders USING (owner, name, descriptor)
    GROUP BY class_id, method_index, pc, api, name, target_kind
),
reflective_lookups__actions AS (
    SELECT class_id, maker_method_index AS method_index, maker_pc AS pc, list(action) AS actions
    FROM reflective_lookups__taken
    JOIN reflective_lookups__users USING (owner, name, descriptor, operand_index)
    ANTI JOIN (FROM reflective_lookups__taken WHERE name = 'setAccessible' AND long_value = 0) USING (class_id, method_index, pc)
    GROUP BY ALL
),
reflective_lookups__targets AS (
    SELECT l.class_id, l.method_index, l.pc, l.api, coalesce(l.named_class, c.named_class) AS target_class,
        if(l.target_kind = 'constructor', '<init>', l.member) AS target_member, l.target_kind,
        coalesce('open' IN a.actions, false) AS is_opened,
        coalesce('write' IN a.actions, false) OR ends_with(l.name, 'Setter') AS is_written,
        coalesce('offset' IN a.actions, false) OR l.name = 'objectFieldOffset' AS is_given_to_unsafe
    FROM reflective_lookups__lookups l
    LEFT JOIN (FROM reflective_lookups__lookups WHERE target_kind = 'class') c
        ON c.class_id = l.class_id AND c.method_index = l.maker_method_index AND c.pc = l.maker_pc
    LEFT JOIN reflective_lookups__actions a ON a.class_id = l.class_id AND a.method_index = l.method_index AND a.pc = l.pc
)
SELECT jarquet__name_key(target_class) AS key, * FROM reflective_lookups__targets;

CREATE OR REPLACE TEMP MACRO jarquet__reflective_lookups() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['reflective_lookups b5e64ffb3e3a1fb2'] IS NULL THEN 'FROM jarquet__reflective_lookups_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''reflective_lookups b5e64ffb3e3a1fb2''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__reflective_targets() AS TABLE
SELECT * EXCLUDE key FROM jarquet__reflective_lookups();

CREATE OR REPLACE TEMP VIEW reflective_targets AS
FROM jarquet__reflective_targets();

CREATE OR REPLACE TEMP MACRO whole_reflective_targets() AS TABLE
FROM jarquet__reflective_targets();

CREATE OR REPLACE TEMP MACRO jarquet_api(owner, name, descriptor) AS jarquet__api_name(owner, name, descriptor);

CREATE OR REPLACE TEMP MACRO jarquet__can_override(name, access_flags) AS (name NOT LIKE '<%' AND access_flags & 10 = 0);

CREATE OR REPLACE TEMP MACRO jarquet_can_override(name, access_flags) AS jarquet__can_override(name, access_flags);

CREATE OR REPLACE TEMP MACRO jarquet__stored_line_numbers_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['line_numbers/000027-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_classes_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['classes/000002-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_methods_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['methods/000016-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__name_sites(sites_table) AS TABLE
WITH
name_sites__found AS MATERIALIZED (FROM query_table(sites_table)),
name_sites__holder_ids AS (SELECT DISTINCT class_id FROM name_sites__found),
name_sites__holders AS MATERIALIZED (FROM jarquet__few('name_sites__holder_ids')),
name_sites__lines AS (
    SELECT class_id, method_index, start_pc, min(line) AS line
    FROM jarquet__stored_line_numbers_of('name_sites__holders')
    SEMI JOIN name_sites__found USING (class_id, method_index)
    GROUP BY ALL
),
name_sites__located AS (
    SELECT h.*, l.line
    FROM name_sites__found h
    ASOF LEFT JOIN name_sites__lines l ON l.class_id = h.class_id AND l.method_index = h.method_index AND h.pc >= l.start_pc
)
SELECT a.group_id || ':' || a.artifact_id AS library, a.root, a.path, c.name AS class_name, c.sha256 AS class_sha256,
    m.name AS method_name, m.descriptor AS method_descriptor, f.name AS field,
    c.access_flags AS class_flags, coalesce(m.access_flags, f.access_flags) AS method_flags, h.*
FROM name_sites__located h
JOIN jarquet__archives() a ON a.archive_id = h.archive_id
JOIN jarquet__stored_classes_of('name_sites__holders') c ON c.class_id = h.class_id
LEFT JOIN jarquet__stored_methods_of('name_sites__holders') m ON m.class_id = h.class_id AND m.method_index = h.method_index
LEFT JOIN jarquet__stored_fields_of('name_sites__holders') f ON f.class_id = h.class_id AND f.field_index = h.field_index;

CREATE OR REPLACE TEMP MACRO jarquet__site_table(named_sites) AS TABLE
SELECT library, path, class_name, method_name || method_descriptor AS method, field, line, pc, kind, api,
    * EXCLUDE (library, root, path, class_name, method_name, method_descriptor, field, line, pc, kind, api,
        archive_id, class_id, method_index, field_index)
FROM query_table(named_sites)
ORDER BY kind = 'string', path, root, class_name, class_sha256,
    method_index NULLS FIRST, field_index NULLS FIRST, pc NULLS FIRST, kind, api;

CREATE OR REPLACE TEMP MACRO jarquet_detail(found) AS TABLE
WITH jarquet_detail__named AS (FROM jarquet__name_sites(found))
SELECT * EXCLUDE (class_sha256, class_flags, method_flags) FROM jarquet__site_table('jarquet_detail__named');

CREATE OR REPLACE TEMP MACRO jarquet_embeddings() AS TABLE
FROM jarquet__embeddings();

CREATE OR REPLACE TEMP MACRO jarquet__first_release(releases) AS bit_count((releases & -releases) - 1)::INTEGER;

CREATE OR REPLACE TEMP MACRO jarquet_first_release(releases) AS jarquet__first_release(releases);

CREATE OR REPLACE TEMP MACRO jarquet__classes_named(names) AS TABLE
WITH
classes_named__wanted AS (SELECT DISTINCT name FROM query_table(names)),
classes_named__found AS (SELECT name, class_id FROM jarquet__class_parents() SEMI JOIN jarquet__few('classes_named__wanted') USING (name) WHERE ordinal = 0),
classes_named__named AS MATERIALIZED (FROM jarquet__few('classes_named__found'))
SELECT name, class_id, archive_id FROM (FROM jarquet__class_places() SEMI JOIN classes_named__named USING (class_id)) JOIN classes_named__named USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet_foreign(type_sites) AS TABLE
WITH jarquet_foreign__named AS (SELECT type_name AS name FROM query_table(type_sites))
SELECT s.*, h.archive_id
FROM query_table(type_sites) s
JOIN jarquet__class_homes() h USING (class_id)
ANTI JOIN jarquet__classes_named('jarquet_foreign__named') o ON o.archive_id = h.archive_id AND o.name = s.type_name;

CREATE OR REPLACE TEMP MACRO jarquet_hit_places(hits) AS TABLE
SELECT h.*, o.archive_id, o.root, o.path, o.entry_name, o.class_name, o.library, l.holder, e.library AS embedded_from
FROM query_table(hits) h
JOIN jarquet__class_occurrences() o USING (class_id)
JOIN jarquet__archive_libraries() l USING (archive_id)
LEFT JOIN jarquet__embedded_classes() e USING (archive_id, entry_index);

CREATE OR REPLACE TEMP MACRO jarquet__with_origins(hits) AS TABLE
WITH with_origins__found AS MATERIALIZED (FROM query_table(hits))
SELECT f.*, embedded_from
FROM with_origins__found f
LEFT JOIN (
    SELECT archive_id, class_id, min(library) AS embedded_from
    FROM jarquet__embedded_entries()
    SEMI JOIN with_origins__found USING (archive_id, class_id)
    GROUP BY ALL
) USING (archive_id, class_id);

CREATE OR REPLACE TEMP MACRO jarquet__jarquet_tallies(hits) AS TABLE
WITH jarquet_tallies__found AS (
    SELECT archive_id, class_id, NULL AS kind, NULL AS owner, NULL AS name, NULL AS descriptor, what AS api, sites
    FROM (SELECT class_id, what, count(*) AS sites FROM query_table(hits) GROUP BY ALL)
    JOIN jarquet__class_homes() USING (class_id)
)
FROM jarquet__with_origins('jarquet_tallies__found');

CREATE OR REPLACE TEMP MACRO jarquet__count_hits(hits) AS TABLE
WITH
-- Numbers are grouped several times as fast as names. A `text_key` would double the time, so the names are hashed again
-- four bytes on, where what `hash` overlooked the first time counts.
count_hits__hashed AS MATERIALIZED (
    SELECT label, class_id, archive_id, sites, embedded_from IS NOT NULL AS is_embedded,
        hash(kind, owner, name, descriptor, api, 'four' || owner, 'four' || name, 'four' || descriptor, 'four' || api) AS use_key
    FROM query_table(hits)
),
count_hits__labels AS MATERIALIZED (SELECT label, row_number() OVER () AS label_key FROM (SELECT DISTINCT label FROM count_hits__hashed)),
count_hits__found AS MATERIALIZED (SELECT h.* EXCLUDE label, label_key FROM count_hits__hashed h JOIN count_hits__labels l ON l.label IS NOT DISTINCT FROM h.label),
count_hits__per_use AS (
    SELECT label_key, class_id, max(sites) AS sites, bool_and(is_embedded) AS is_embedded
    FROM count_hits__found
    GROUP BY label_key, class_id, use_key
),
count_hits__totals AS (
    SELECT label_key, sum(u.sites)::BIGINT AS sites, sum(if(is_embedded, u.sites, 0))::BIGINT AS embedded_sites,
        count(DISTINCT class_id) AS classes
    FROM count_hits__per_use u
    GROUP BY label_key
),
count_hits__spread AS (
    SELECT label_key, count(*) AS archives, count(DISTINCT library) AS libraries, count(*) - count(library) AS unnamed_archives
    FROM (SELECT DISTINCT label_key, archive_id FROM count_hits__found)
    JOIN jarquet__archive_libraries() USING (archive_id)
    GROUP BY label_key
)
SELECT * EXCLUDE label_key FROM count_hits__labels JOIN count_hits__totals USING (label_key) JOIN count_hits__spread USING (label_key);

CREATE OR REPLACE TEMP MACRO jarquet__rank_libraries(hits) AS TABLE
WITH
rank_libraries__held AS MATERIALIZED (SELECT h.*, holder AS label FROM query_table(hits) h JOIN jarquet__archive_libraries() USING (archive_id)),
rank_libraries__per_api AS (
    SELECT label, api, sum(u.sites) AS sites
    FROM (SELECT label, api, max(sites) AS sites FROM rank_libraries__held GROUP BY label, class_id, kind, owner, name, descriptor, api) u
    GROUP BY ALL
),
rank_libraries__favourites AS (
    SELECT label, count(*) AS apis, min_by(api, (-sites, api), 3) AS top FROM rank_libraries__per_api GROUP BY label
)
SELECT label AS library, sites, embedded_sites, classes, archives, apis, top[1] AS most_used,
    array_to_string(top, ', ') AS commonest
FROM jarquet__count_hits('rank_libraries__held')
JOIN rank_libraries__favourites USING (label)
ORDER BY sites DESC, library;

CREATE OR REPLACE TEMP MACRO jarquet_hit_ranking(hits) AS TABLE
WITH jarquet_hit_ranking__found AS (FROM jarquet__jarquet_tallies(hits))
SELECT * EXCLUDE (apis, most_used) FROM jarquet__rank_libraries('jarquet_hit_ranking__found');

CREATE OR REPLACE TEMP MACRO jarquet__describe_hits(hits) AS TABLE
WITH describe_hits__labelled AS (SELECT *, 1 AS label FROM query_table(hits))
SELECT format('In all: sites {:,} ({:,} only in embedded copies), distinct classes {:,}, archives {:,}{}, libraries {:,}.',
    coalesce(max(sites), 0), coalesce(max(embedded_sites), 0), coalesce(max(classes), 0), coalesce(max(archives), 0),
    coalesce(format(' ({:,} without coordinates)', nullif(max(unnamed_archives), 0)), ''), coalesce(max(libraries), 0))
FROM jarquet__count_hits('describe_hits__labelled');

CREATE OR REPLACE TEMP MACRO jarquet_hit_totals(hits) AS TABLE
WITH
jarquet_hit_totals__unnamed AS (SELECT class_id, '' AS what FROM query_table(hits)),
jarquet_hit_totals__found AS (FROM jarquet__jarquet_tallies('jarquet_hit_totals__unnamed'))
FROM jarquet__describe_hits('jarquet_hit_totals__found');

CREATE OR REPLACE TEMP MACRO jarquet__kind_of_use(tag, role, is_write) AS coalesce(role, CASE tag WHEN 'MethodHandle' THEN 'handle' WHEN 'Fieldref' THEN if(is_write, 'write', 'read') ELSE 'call' END);

CREATE OR REPLACE TEMP MACRO jarquet__stored_instructions_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['instructions/000020-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_bootstrap_arguments_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['bootstrap_arguments/000022-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_bootstrap_methods_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['bootstrap_methods/000018-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__dynamic_routes_of(jarquet_ids) AS TABLE
WITH RECURSIVE
dynamic_routes__dynamics AS MATERIALIZED (
    SELECT class_id, constant_index, bootstrap_index FROM jarquet__stored_constants_of(jarquet_ids) WHERE bootstrap_index IS NOT NULL
),
dynamic_routes__nestings AS MATERIALIZED (
    SELECT class_id, a.bootstrap_index, d.bootstrap_index AS nested_index
    FROM jarquet__stored_bootstrap_arguments_of(jarquet_ids) a
    JOIN dynamic_routes__dynamics d USING (class_id, constant_index)
),
dynamic_routes__nested AS (
    FROM dynamic_routes__dynamics SEMI JOIN dynamic_routes__nestings USING (class_id, bootstrap_index)
    UNION
    SELECT class_id, constant_index, nested_index FROM dynamic_routes__nested JOIN dynamic_routes__nestings USING (class_id, bootstrap_index)
)
SELECT DISTINCT class_id, d.constant_index AS dynamic_index, part.constant_index, part.role
FROM (FROM dynamic_routes__dynamics UNION ALL FROM jarquet__few('dynamic_routes__nested')) d
JOIN (
    SELECT class_id, bootstrap_index, constant_index, 'bootstrap' AS role FROM jarquet__stored_bootstrap_methods_of(jarquet_ids)
    UNION ALL
    SELECT class_id, bootstrap_index, constant_index, 'handle' FROM jarquet__stored_bootstrap_arguments_of(jarquet_ids)
) part USING (class_id, bootstrap_index);

CREATE OR REPLACE TEMP MACRO jarquet__pool_targets_of(jarquet_ids) AS TABLE
SELECT class_id, coalesce(r.named_index, constant_index) AS named_index, constant_index, r.role,
    tag, text, owner, name, descriptor
FROM jarquet__stored_constants_of(jarquet_ids)
LEFT JOIN (
    SELECT DISTINCT class_id, constant_index, unnest([dynamic_index, NULL]) AS named_index, unnest([role, NULL]) AS role
    FROM jarquet__dynamic_routes_of(jarquet_ids)
) r USING (class_id, constant_index);

CREATE OR REPLACE TEMP MACRO jarquet__pool_sites_of(jarquet_ids) AS TABLE
SELECT least(i.class_id, t.class_id) AS class_id, i.method_index, i.instruction_index, i.pc, i.opcode, t.constant_index,
    t.tag, t.text, t.owner, t.name, t.descriptor, jarquet__kind_of_use(t.tag, t.role, starts_with(i.opcode, 'put')) AS kind
FROM jarquet__stored_instructions_of(jarquet_ids) i
JOIN jarquet__pool_targets_of(jarquet_ids) t ON t.class_id = i.class_id AND t.named_index = i.constant_index;

CREATE OR REPLACE TEMP MACRO jarquet_instructions(chosen) AS TABLE
SELECT class_id, constant_index, method_index, pc, kind
FROM jarquet__pool_sites_of(chosen)
SEMI JOIN query_table(chosen) USING (class_id, constant_index);

CREATE OR REPLACE TEMP MACRO jarquet__last_release(releases) AS (length(bin(releases)) - 1)::INTEGER;

CREATE OR REPLACE TEMP MACRO jarquet_last_release(releases) AS jarquet__last_release(releases);

CREATE OR REPLACE TEMP MACRO jarquet__jarquet_site_hits(found) AS TABLE
SELECT archive_id, class_id, kind, method_index AS owner, field_index AS name, pc AS descriptor, api, 1 AS sites, embedded_from
FROM query_table(found);

CREATE OR REPLACE TEMP MACRO jarquet_ranking(found) AS TABLE
WITH jarquet_ranking__single AS (FROM jarquet__jarquet_site_hits(found))
SELECT * EXCLUDE commonest FROM jarquet__rank_libraries('jarquet_ranking__single');

CREATE OR REPLACE TEMP MACRO jarquet_site_hits(found) AS TABLE
SELECT archive_id, class_id, kind, method_index AS owner, field_index AS name, pc AS descriptor, api, 1 AS sites, embedded_from
FROM query_table(found);

CREATE OR REPLACE TEMP MACRO jarquet_sites(found) AS TABLE
SELECT h.*, (h.class_id, h.method_index, h.field_index, h.pc, h.kind, h.api) AS site,
    a.group_id || ':' || a.artifact_id AS library, a.path
FROM query_table(found) h
JOIN jarquet__archives() a USING (archive_id);

CREATE OR REPLACE TEMP MACRO jarquet_tallies(hits) AS TABLE
WITH jarquet_tallies__found AS (
    SELECT archive_id, class_id, NULL AS kind, NULL AS owner, NULL AS name, NULL AS descriptor, what AS api, sites
    FROM (SELECT class_id, what, count(*) AS sites FROM query_table(hits) GROUP BY ALL)
    JOIN jarquet__class_homes() USING (class_id)
)
FROM jarquet__with_origins('jarquet_tallies__found');

CREATE OR REPLACE TEMP MACRO jarquet_totals(found) AS TABLE
WITH jarquet_totals__single AS (FROM jarquet__jarquet_site_hits(found))
FROM jarquet__describe_hits('jarquet_totals__single');

CREATE OR REPLACE TEMP MACRO jarquet__element_of(class_name) AS CASE WHEN NOT starts_with(class_name, '[') THEN class_name WHEN ends_with(class_name, ';') THEN ltrim(class_name, '[')[2:-2] END;

CREATE OR REPLACE TEMP MACRO jarquet__type_of_entry(tag, text, owner) AS CASE WHEN tag = 'Class' THEN jarquet__element_of(text) WHEN starts_with(owner, '[') THEN jarquet__element_of(owner) END;

CREATE OR REPLACE TEMP MACRO jarquet__pool_counts() AS TABLE
WITH
-- A scan has counted them since format 2.
pool_counts__uncounted AS (SELECT class_id FROM jarquet__stored_constants() WHERE use_count IS NULL AND constant_index = 1),
pool_counts__counted AS (
    SELECT class_id, constant_index, count(*)::INTEGER AS sites
    FROM jarquet__stored_instructions()
    SEMI JOIN pool_counts__uncounted USING (class_id)
    WHERE constant_index IS NOT NULL
    GROUP BY ALL
)
SELECT class_id, constant_index, tag, text, owner, name, descriptor, coalesce(use_count, c.sites, 0) AS sites
FROM jarquet__stored_constants()
LEFT JOIN pool_counts__counted c USING (class_id, constant_index);

CREATE OR REPLACE TEMP MACRO jarquet__dynamic_routes() AS TABLE
WITH RECURSIVE
dynamic_routes__dynamics AS MATERIALIZED (
    SELECT class_id, constant_index, bootstrap_index FROM jarquet__stored_constants() WHERE bootstrap_index IS NOT NULL
),
dynamic_routes__nestings AS MATERIALIZED (
    SELECT class_id, a.bootstrap_index, d.bootstrap_index AS nested_index
    FROM jarquet__stored_bootstrap_arguments() a
    JOIN dynamic_routes__dynamics d USING (class_id, constant_index)
),
dynamic_routes__nested AS (
    FROM dynamic_routes__dynamics SEMI JOIN dynamic_routes__nestings USING (class_id, bootstrap_index)
    UNION
    SELECT class_id, constant_index, nested_index FROM dynamic_routes__nested JOIN dynamic_routes__nestings USING (class_id, bootstrap_index)
)
SELECT DISTINCT class_id, d.constant_index AS dynamic_index, part.constant_index, part.role
FROM (FROM dynamic_routes__dynamics UNION ALL FROM jarquet__few('dynamic_routes__nested')) d
JOIN (
    SELECT class_id, bootstrap_index, constant_index, 'bootstrap' AS role FROM jarquet__stored_bootstrap_methods()
    UNION ALL
    SELECT class_id, bootstrap_index, constant_index, 'handle' FROM jarquet__stored_bootstrap_arguments()
) part USING (class_id, bootstrap_index);

CREATE OR REPLACE TEMP MACRO jarquet__routed_uses_anew() AS TABLE
WITH routed_uses__counts AS (
    SELECT r.class_id, r.constant_index, r.role, sum(d.sites)::INTEGER AS sites
    FROM jarquet__dynamic_routes() r
    JOIN (FROM jarquet__pool_counts() WHERE tag LIKE '%Dynamic' AND sites > 0) d
        ON d.class_id = r.class_id AND d.constant_index = r.dynamic_index
    GROUP BY ALL
)
SELECT class_id, constant_index, tag, text, owner, name, descriptor, sites, role
FROM jarquet__stored_constants()
JOIN routed_uses__counts USING (class_id, constant_index)
WHERE tag IN ('MethodHandle', 'Class', 'String');

CREATE OR REPLACE TEMP MACRO jarquet__routed_uses() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['routed_uses 6460c4f18d39fd01'] IS NULL THEN 'FROM jarquet__routed_uses_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''routed_uses 6460c4f18d39fd01''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__pool_uses() AS TABLE
SELECT *, NULL::VARCHAR AS role FROM jarquet__pool_counts() UNION ALL FROM jarquet__routed_uses();

CREATE OR REPLACE TEMP MACRO jarquet__signature_types(signatures) AS TABLE
WITH
-- The tokens that matter: `Lname` opens a class type, `.name` steps to its inner class and `;` closes it. Type
-- parameters and variables are matched only so that an L in their names opens nothing.
signature_types__tokenized AS MATERIALIZED (
    SELECT signature, list_filter(
        regexp_extract_all(signature, '[^.;\[/<>:]+:|T[^;]*;|[L.][^;<.]*|;'),
        lambda token: token[1] IN ('L', '.', ';') AND token[-1] <> ':') AS tokens
    FROM (SELECT DISTINCT signature FROM query_table(signatures))
),
-- In `Lp/Outer<Lp/A;>.Inner;`, the inner class goes with the last type that was opened at the same depth.
signature_types__depths AS (
    SELECT signature, token, place,
        sum((token[1] = 'L')::INTEGER - (token = ';')::INTEGER) OVER (PARTITION BY signature ORDER BY place) AS depth
    FROM (
        SELECT signature, unnest(tokens) AS token, unnest(range(len(tokens))) AS place
        FROM signature_types__tokenized
        WHERE contains(signature, '.'))
),
signature_types__openings AS (
    SELECT *, max(place) FILTER (token[1] = 'L') OVER (PARTITION BY signature, depth ORDER BY place) AS opening
    FROM signature_types__depths
    WHERE token <> ';'
)
SELECT signature, unnest(list_filter(tokens, lambda token: token[1] = 'L'))[2:] AS type_name FROM signature_types__tokenized
UNION
SELECT signature, string_agg(token[2:], '$' ORDER BY place) FROM signature_types__openings GROUP BY signature, opening;

CREATE OR REPLACE TEMP MACRO jarquet__type_mentions() AS TABLE
WITH
type_mentions__descriptors(class_id, source, kind, method_index, field_index, descriptor) AS NOT MATERIALIZED (
    SELECT class_id, 'descriptor', 'signature', method_index, NULL::INTEGER, descriptor FROM jarquet__stored_methods()
    UNION ALL SELECT class_id, 'descriptor', 'signature', NULL, field_index, descriptor FROM jarquet__stored_fields()
    UNION ALL
    SELECT class_id, 'descriptor', 'mention', NULL, NULL, descriptor FROM jarquet__stored_constants() WHERE tag IN ('NameAndType', 'MethodType')
    UNION ALL
    SELECT class_id, 'annotation', 'annotation', CASE WHEN location IN ('method', 'code') THEN member_index END,
        CASE WHEN location = 'field' THEN member_index END, descriptor
    FROM jarquet__stored_annotations()
    UNION ALL SELECT class_id, 'annotation', 'mention', NULL, NULL, descriptor FROM jarquet__stored_annotation_values()
),
type_mentions__generic(class_id, method_index, field_index, signature) AS MATERIALIZED (
    SELECT class_id, NULL::INTEGER, NULL::INTEGER, signature FROM jarquet__stored_classes() WHERE signature IS NOT NULL
    UNION ALL SELECT class_id, NULL, field_index, signature FROM jarquet__stored_fields() WHERE signature IS NOT NULL
    UNION ALL SELECT class_id, method_index, NULL, signature FROM jarquet__stored_methods() WHERE signature IS NOT NULL
)
-- Between two semicolons of a descriptor, a class's name follows the first L.
SELECT class_id, substr(piece, strpos(piece, 'L') + 1) AS type_name, source, kind, method_index, field_index, NULL::INTEGER AS pc
FROM (SELECT *, unnest(string_split(descriptor, ';')) AS piece FROM type_mentions__descriptors WHERE contains(descriptor, ';'))
WHERE contains(piece, 'L')
UNION ALL
SELECT class_id, type_name, 'signature', 'signature', method_index, field_index, NULL
FROM type_mentions__generic
JOIN jarquet__signature_types('type_mentions__generic') USING (signature)
UNION ALL
SELECT class_id, jarquet__element_of(text) AS type_name, 'pool', 'mention', NULL, NULL, NULL
FROM jarquet__stored_constants()
WHERE tag = 'Class' AND type_name IS NOT NULL
UNION ALL SELECT class_id, super_name, NULL, 'extends', NULL, NULL, NULL FROM jarquet__stored_classes() WHERE super_name IS NOT NULL
UNION ALL SELECT class_id, name, NULL, 'implements', NULL, NULL, NULL FROM jarquet__stored_interfaces()
UNION ALL SELECT class_id, name, NULL, 'signature', method_index, NULL, NULL FROM jarquet__stored_thrown_exceptions()
UNION ALL
SELECT class_id, catch_type, NULL, 'catch', method_index, NULL, handler_pc
FROM jarquet__stored_exception_handlers()
WHERE catch_type IS NOT NULL;

CREATE OR REPLACE TEMP MACRO jarquet__type_tallies_anew() AS TABLE
WITH
type_tallies__in_code AS (
    SELECT class_id, jarquet__type_of_entry(tag, text, owner) AS type_name, sum(sites)::BIGINT AS sites
    FROM jarquet__pool_uses()
    WHERE sites > 0 AND type_name IS NOT NULL
    GROUP BY ALL
),
-- A site is a number, so that each name is grouped and sorted once, as in postings.
type_tallies__places AS (
    SELECT class_id, type_name, kind, coalesce(method_index::BIGINT * 65536 + pc, method_index + 1, field_index + 65537, 0) AS site
    FROM jarquet__type_mentions()
    UNION ALL
    SELECT class_id, type_name, 'type', unnest(range(sites)) FROM type_tallies__in_code
),
type_tallies__lists AS (
    SELECT type_name, kind, list((class_id << 32) + site) AS packed
    FROM type_tallies__places
    JOIN (SELECT class_id, name AS class_name FROM jarquet__stored_classes()) USING (class_id)
    WHERE type_name <> class_name
    GROUP BY type_name, kind
    ORDER BY type_name, kind
)
SELECT type_name, kind, tally.key AS class_id, if(kind = 'mention', 1, tally.value::INTEGER) AS sites
FROM (
    SELECT type_name, kind,
        unnest(map_entries(list_histogram([x >> 32 FOR x IN if(kind = 'mention', packed, list_distinct(packed))]))) AS tally
    FROM type_tallies__lists);

CREATE OR REPLACE TEMP MACRO jarquet__type_tallies() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['type_tallies 3ce66e9ab2fa436e'] IS NULL THEN 'FROM jarquet__type_tallies_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''type_tallies 3ce66e9ab2fa436e''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__named_types_anew() AS TABLE
SELECT jarquet__name_key(type_name) AS key, type_name, count(*) AS mentions FROM jarquet__type_tallies() GROUP BY type_name;

CREATE OR REPLACE TEMP MACRO jarquet__named_types() AS TABLE
SELECT * EXCLUDE (mentions), sum(mentions)::BIGINT AS mentions FROM (FROM query(CASE WHEN getvariable('jarquet_index')['named_types 10291b68d50314bc'] IS NULL THEN 'FROM jarquet__named_types_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''named_types 10291b68d50314bc''], hive_partitioning = false)' END)) GROUP BY ALL;

CREATE OR REPLACE TEMP MACRO jarquet__type_names() AS TABLE
SELECT type_name FROM jarquet__named_types();

CREATE OR REPLACE TEMP MACRO jarquet_type_names(needle) AS TABLE
SELECT type_name AS text, type_name FROM jarquet__type_names() WHERE contains(type_name, needle);

CREATE OR REPLACE TEMP MACRO jarquet__postings(uses_table) AS TABLE
WITH
postings__lists AS MATERIALIZED (
    SELECT *, list_unique([x >> 32 FOR x IN packed]) < len(packed) AS has_repeats
    FROM (
        SELECT owner, name, descriptor, kind, list((class_id << 32) + sites) AS packed
        FROM query_table(uses_table)
        GROUP BY ALL)
),
postings__merged AS (
    SELECT owner, name, descriptor, kind, list((class_id << 32) + sites) AS packed
    FROM (
        SELECT owner, name, descriptor, kind, x >> 32 AS class_id, sum(x & 4294967295)::BIGINT AS sites
        FROM (SELECT * EXCLUDE packed, unnest(packed) AS x FROM postings__lists WHERE has_repeats)
        GROUP BY ALL)
    GROUP BY ALL
)
SELECT owner, name, descriptor, kind, x >> 32 AS class_id, (x & 4294967295)::INTEGER AS sites
FROM (
    SELECT * EXCLUDE packed, unnest(list_sort(packed)) AS x
    FROM (SELECT * EXCLUDE has_repeats FROM postings__lists WHERE NOT has_repeats UNION ALL FROM postings__merged ORDER BY 1, 2, 3, 4));

CREATE OR REPLACE TEMP MACRO jarquet__pool_references_anew() AS TABLE
WITH
pool_references__writes AS (
    SELECT class_id, constant_index, count(*)::INTEGER AS writes
    FROM jarquet__stored_instructions()
    WHERE opcode LIKE 'put%'
    GROUP BY ALL
),
-- The entry of a handle stands for the one that it refers to.
pool_references__handled AS (SELECT DISTINCT class_id, ref1 AS constant_index, true AS is_handled FROM jarquet__stored_constants() WHERE tag = 'MethodHandle'),
pool_references__counted AS MATERIALIZED (
    SELECT class_id, constant_index, owner, name, descriptor, tag, sites, coalesce(w.writes, 0) AS writes, is_handled
    FROM (FROM jarquet__pool_counts() WHERE tag = 'Fieldref' OR tag = 'MethodHandle' OR (sites = 0 AND owner IS NOT NULL))
    LEFT JOIN pool_references__writes w USING (class_id, constant_index)
    LEFT JOIN pool_references__handled USING (class_id, constant_index)
),
pool_references__parts AS (
    SELECT owner, name, descriptor, jarquet__kind_of_use(tag, NULL, false) AS kind, class_id, sites
    FROM jarquet__pool_counts()
    WHERE tag LIKE '%Methodref' AND sites > 0
    UNION ALL
    SELECT owner, name, descriptor, jarquet__kind_of_use(tag, NULL, false), class_id, sites - writes FROM pool_references__counted WHERE sites > writes
    UNION ALL
    SELECT owner, name, descriptor, jarquet__kind_of_use(tag, NULL, true), class_id, writes FROM pool_references__counted WHERE writes > 0
    UNION ALL
    SELECT owner, name, descriptor, role, class_id, sites FROM jarquet__routed_uses() WHERE tag = 'MethodHandle'
    UNION ALL
    SELECT owner, name, descriptor, 'mention', class_id, 1
    FROM (FROM pool_references__counted WHERE sites = 0 AND is_handled IS NULL)
    ANTI JOIN jarquet__routed_uses() USING (class_id, constant_index)
),
pool_references__named AS (FROM pool_references__parts WHERE owner IS NOT NULL)
FROM jarquet__postings('pool_references__named');

CREATE OR REPLACE TEMP MACRO jarquet__pool_references() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['pool_references d8fc740b173d2052'] IS NULL THEN 'FROM jarquet__pool_references_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''pool_references d8fc740b173d2052''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__type_hits(types) AS TABLE
WITH
type_hits__named AS (SELECT DISTINCT type_name AS name FROM query_table(types)),
type_hits__wanted AS MATERIALIZED (FROM jarquet__few('type_hits__named')),
type_hits__copies AS MATERIALIZED (FROM jarquet__classes_named('type_hits__wanted')),
type_hits__found AS MATERIALIZED (
    FROM (
        SELECT class_id, kind, type_name AS owner, NULL AS name, NULL AS descriptor, sites
        FROM jarquet__type_tallies() t
        SEMI JOIN type_hits__wanted w ON w.name = t.type_name
        UNION ALL
        SELECT class_id, kind, owner, r.name, descriptor, sites
        FROM jarquet__pool_references() r
        SEMI JOIN type_hits__wanted w ON w.name = r.owner
        WHERE kind <> 'mention'
    ) f
    ANTI JOIN type_hits__copies c ON c.class_id = f.class_id AND c.name = f.owner
    QUALIFY kind <> 'mention' OR count(*) OVER (PARTITION BY f.class_id, owner) = 1
)
SELECT archive_id, f.*, jarquet__api_name(owner, name, descriptor) AS api, has_own_copy IS NOT NULL AS has_own_copy
FROM type_hits__found f
JOIN jarquet__class_places() USING (class_id)
LEFT JOIN (SELECT DISTINCT archive_id, name AS owner, true AS has_own_copy FROM type_hits__copies) USING (archive_id, owner);

CREATE OR REPLACE TEMP MACRO jarquet__uses_of_types(types) AS TABLE
FROM jarquet__type_hits(types);

CREATE OR REPLACE TEMP MACRO jarquet__stored_annotations_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['annotations/000055-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_annotation_values_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['annotation_values/000056-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_interfaces_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['interfaces/000004-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_thrown_exceptions_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['thrown_exceptions/000032-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__stored_exception_handlers_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['exception_handlers/000048-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__type_mentions_of(jarquet_ids) AS TABLE
WITH
type_mentions__descriptors(class_id, source, kind, method_index, field_index, descriptor) AS NOT MATERIALIZED (
    SELECT class_id, 'descriptor', 'signature', method_index, NULL::INTEGER, descriptor FROM jarquet__stored_methods_of(jarquet_ids)
    UNION ALL SELECT class_id, 'descriptor', 'signature', NULL, field_index, descriptor FROM jarquet__stored_fields_of(jarquet_ids)
    UNION ALL
    SELECT class_id, 'descriptor', 'mention', NULL, NULL, descriptor FROM jarquet__stored_constants_of(jarquet_ids) WHERE tag IN ('NameAndType', 'MethodType')
    UNION ALL
    SELECT class_id, 'annotation', 'annotation', CASE WHEN location IN ('method', 'code') THEN member_index END,
        CASE WHEN location = 'field' THEN member_index END, descriptor
    FROM jarquet__stored_annotations_of(jarquet_ids)
    UNION ALL SELECT class_id, 'annotation', 'mention', NULL, NULL, descriptor FROM jarquet__stored_annotation_values_of(jarquet_ids)
),
type_mentions__generic(class_id, method_index, field_index, signature) AS MATERIALIZED (
    SELECT class_id, NULL::INTEGER, NULL::INTEGER, signature FROM jarquet__stored_classes_of(jarquet_ids) WHERE signature IS NOT NULL
    UNION ALL SELECT class_id, NULL, field_index, signature FROM jarquet__stored_fields_of(jarquet_ids) WHERE signature IS NOT NULL
    UNION ALL SELECT class_id, method_index, NULL, signature FROM jarquet__stored_methods_of(jarquet_ids) WHERE signature IS NOT NULL
)
-- Between two semicolons of a descriptor, a class's name follows the first L.
SELECT class_id, substr(piece, strpos(piece, 'L') + 1) AS type_name, source, kind, method_index, field_index, NULL::INTEGER AS pc
FROM (SELECT *, unnest(string_split(descriptor, ';')) AS piece FROM type_mentions__descriptors WHERE contains(descriptor, ';'))
WHERE contains(piece, 'L')
UNION ALL
SELECT class_id, type_name, 'signature', 'signature', method_index, field_index, NULL
FROM type_mentions__generic
JOIN jarquet__signature_types('type_mentions__generic') USING (signature)
UNION ALL
SELECT class_id, jarquet__element_of(text) AS type_name, 'pool', 'mention', NULL, NULL, NULL
FROM jarquet__stored_constants_of(jarquet_ids)
WHERE tag = 'Class' AND type_name IS NOT NULL
UNION ALL SELECT class_id, super_name, NULL, 'extends', NULL, NULL, NULL FROM jarquet__stored_classes_of(jarquet_ids) WHERE super_name IS NOT NULL
UNION ALL SELECT class_id, name, NULL, 'implements', NULL, NULL, NULL FROM jarquet__stored_interfaces_of(jarquet_ids)
UNION ALL SELECT class_id, name, NULL, 'signature', method_index, NULL, NULL FROM jarquet__stored_thrown_exceptions_of(jarquet_ids)
UNION ALL
SELECT class_id, catch_type, NULL, 'catch', method_index, NULL, handler_pc
FROM jarquet__stored_exception_handlers_of(jarquet_ids)
WHERE catch_type IS NOT NULL;

CREATE OR REPLACE TEMP MACRO jarquet__has_result(kind, descriptor) AS coalesce(kind = 'call' AND NOT ends_with(descriptor, ')V'), false);

CREATE OR REPLACE TEMP MACRO jarquet__with_instructions(site_rows) AS TABLE
WITH
with_instructions__found AS MATERIALIZED (FROM query_table(site_rows)),
with_instructions__distinct_sites AS (SELECT DISTINCT class_id, method_index, pc FROM with_instructions__found WHERE pc IS NOT NULL),
with_instructions__wanted AS MATERIALIZED (FROM jarquet__few('with_instructions__distinct_sites')),
with_instructions__code AS MATERIALIZED (FROM jarquet__stored_instructions_of('with_instructions__wanted') SEMI JOIN with_instructions__wanted USING (class_id, method_index, pc)),
with_instructions__calls AS MATERIALIZED (SELECT class_id, constant_index FROM with_instructions__code WHERE starts_with(opcode, 'invoke')),
with_instructions__returning_calls AS (
    SELECT class_id, constant_index, true AS has_result
    FROM jarquet__stored_constants_of('with_instructions__calls')
    SEMI JOIN with_instructions__calls USING (class_id, constant_index)
    WHERE owner IS NOT NULL AND jarquet__has_result('call', descriptor)
)
SELECT f.*, c.instruction_index, c.opcode, r.has_result IS NOT NULL AS has_result
FROM with_instructions__found f
LEFT JOIN with_instructions__code c USING (class_id, method_index, pc)
LEFT JOIN with_instructions__returning_calls r ON r.class_id = c.class_id AND r.constant_index = c.constant_index;

CREATE OR REPLACE TEMP MACRO jarquet__hit_sites(hits) AS TABLE
WITH
hit_sites__found AS MATERIALIZED (FROM query_table(hits)),
hit_sites__distinct_uses AS (SELECT DISTINCT class_id, kind, owner, name, descriptor FROM hit_sites__found),
hit_sites__wanted AS MATERIALIZED (FROM jarquet__few('hit_sites__distinct_uses')),
hit_sites__direct AS MATERIALIZED (FROM hit_sites__wanted WHERE kind IN ('call', 'read', 'write')),
hit_sites__routed AS MATERIALIZED (FROM hit_sites__wanted WHERE kind IN ('handle', 'bootstrap', 'type', 'string')),
hit_sites__in_declarations AS MATERIALIZED (FROM hit_sites__wanted WHERE kind IN ('signature', 'annotation', 'catch')),
hit_sites__in_methods AS MATERIALIZED (FROM hit_sites__wanted WHERE kind IN ('override', 'native', 'declaration')),
-- The pools are narrowed before any instruction is read, and most kinds need neither their text nor their dynamic routes.
hit_sites__used_entries AS (
    SELECT class_id, constant_index AS named_index, NULL::VARCHAR AS role, tag, NULL::VARCHAR AS text, owner, name, descriptor
    FROM (FROM jarquet__stored_constants_of('hit_sites__direct') WHERE owner IS NOT NULL AND tag <> 'MethodHandle')
    SEMI JOIN hit_sites__direct USING (class_id, owner, name, descriptor)
    UNION
    SELECT class_id, named_index, role, tag, text, t.owner, t.name, t.descriptor
    FROM (FROM jarquet__pool_targets_of('hit_sites__routed') WHERE tag IN ('MethodHandle', 'Class', 'String') OR starts_with(owner, '[')) t
    WHERE (class_id, if(tag = 'String', text, coalesce(jarquet__type_of_entry(tag, text, t.owner), t.owner))) IN (
        SELECT (class_id, coalesce(if(kind <> 'string', jarquet__element_of(owner), NULL), owner)) FROM hit_sites__routed)
),
hit_sites__entries AS MATERIALIZED (FROM jarquet__few('hit_sites__used_entries')),
hit_sites__code AS MATERIALIZED (
    SELECT e.*, method_index, pc, instruction_index, opcode, jarquet__kind_of_use(tag, role, starts_with(opcode, 'put')) AS kind
    FROM jarquet__stored_instructions_of('hit_sites__entries') i
    JOIN hit_sites__entries e ON e.class_id = i.class_id AND e.named_index = i.constant_index
),
hit_sites__elsewhere AS (
    SELECT DISTINCT class_id, kind, type_name AS owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor, method_index,
        field_index, pc
    FROM jarquet__type_mentions_of('hit_sites__in_declarations') m
    SEMI JOIN hit_sites__in_declarations d ON d.class_id = m.class_id AND d.kind = m.kind AND d.owner = m.type_name
    UNION ALL
    SELECT class_id, kind, owner, name, descriptor, min(method_index), NULL, NULL
    FROM jarquet__stored_methods_of('hit_sites__in_methods')
    JOIN hit_sites__in_methods USING (class_id, name, descriptor)
    GROUP BY ALL
    UNION ALL
    SELECT class_id, 'reflective', target_class, target_member, NULL, method_index, NULL, pc
    FROM jarquet__reflective_lookups() r
    SEMI JOIN (FROM hit_sites__wanted WHERE kind = 'reflective') w
        ON w.class_id = r.class_id AND w.owner = r.target_class AND w.name IS NOT DISTINCT FROM r.target_member
),
hit_sites__located AS (
    SELECT class_id, kind, owner, name, descriptor, method_index, pc, instruction_index, opcode,
        jarquet__has_result(kind, descriptor) AS has_result
    FROM hit_sites__code
    WHERE owner IS NOT NULL
    UNION ALL
    SELECT class_id, if(tag = 'String', 'string', 'type'), if(tag = 'String', text, jarquet__type_of_entry(tag, text, owner)) AS used,
        NULL, NULL, method_index, pc, instruction_index, opcode, false
    FROM hit_sites__code
    WHERE used IS NOT NULL
    UNION ALL BY NAME
    FROM jarquet__with_instructions('hit_sites__elsewhere')
)
SELECT f.*, l.method_index, l.field_index, l.pc, l.instruction_index, l.opcode, coalesce(l.has_result, false) AS has_result
FROM hit_sites__found f
LEFT JOIN hit_sites__located l ON l.class_id = f.class_id AND l.kind = f.kind AND l.owner IS NOT DISTINCT FROM f.owner
    AND l.name IS NOT DISTINCT FROM f.name AND l.descriptor IS NOT DISTINCT FROM f.descriptor;

CREATE OR REPLACE TEMP MACRO jarquet_type_sites(types) AS TABLE
WITH jarquet_type_sites__found AS (SELECT DISTINCT class_id, kind, owner, name, descriptor FROM jarquet__uses_of_types(types))
SELECT class_id, owner AS type_name, name, descriptor, kind, method_index, field_index, pc FROM jarquet__hit_sites('jarquet_type_sites__found');

CREATE OR REPLACE TEMP MACRO jarquet_whole_archives() AS TABLE
FROM jarquet__archives();

CREATE OR REPLACE TEMP MACRO jarquet_whole_classes() AS TABLE
FROM jarquet__stored_classes();

CREATE OR REPLACE TEMP MACRO jarquet_whole_entries() AS TABLE
FROM jarquet__stored_entries();

CREATE OR REPLACE TEMP MACRO jarquet_whole_fields() AS TABLE
FROM jarquet__stored_fields();

CREATE OR REPLACE TEMP MACRO jarquet_whole_interfaces() AS TABLE
FROM jarquet__stored_interfaces();

CREATE OR REPLACE TEMP MACRO jarquet_whole_methods() AS TABLE
FROM jarquet__stored_methods();

CREATE OR REPLACE TEMP MACRO jarquet_with_origins(found) AS TABLE
FROM jarquet__with_origins(found);

CREATE OR REPLACE TEMP MACRO jarquet__pom_files() AS TABLE
WITH pom_files__found AS (
    SELECT group_id, artifact_id, version, pom_id AS source_id, concat(sha256, problem) AS stamp, problem,
        false AS is_inside, parse_filename(path) AS file_name
    FROM jarquet__stored_poms()
    UNION ALL
    SELECT group_id, artifact_id, version, archive_id, concat('in ', sha256), NULL, true, parse_filename(path)
    FROM jarquet__stored_archives()
    SEMI JOIN jarquet__stored_inner_poms() USING (archive_id)
)
SELECT group_id, artifact_id, version, source_id, stamp, problem
FROM pom_files__found
WHERE group_id IS NOT NULL AND artifact_id IS NOT NULL AND version IS NOT NULL
QUALIFY row_number() OVER (
    PARTITION BY group_id, artifact_id, version ORDER BY problem IS NOT NULL, is_inside, file_name DESC, stamp) = 1;

CREATE OR REPLACE TEMP MACRO jarquet__pom_facts_anew() AS TABLE
SELECT made.* FROM (SELECT group_id, artifact_id, version, '' AS kind, 0 AS ordinal, '' AS to_group_id, '' AS to_artifact_id, '' AS to_version,
    '' AS type, '' AS classifier, '' AS scope, false AS is_optional, '' AS exclusions, '' AS version_from, '' AS name,
    '' AS url, problem, stamp
FROM jarquet__pom_files()) made, range(CASE WHEN getvariable('jarquet_defining') THEN 0 ELSE error('pom_facts is made by Jarquet itself; run `jarquet index` on the dataset to have it here') END);

CREATE OR REPLACE TEMP MACRO jarquet__pom_facts() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['pom_facts 1ea9becac18be2d0'] IS NULL THEN 'FROM jarquet__pom_facts_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''pom_facts 1ea9becac18be2d0''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP MACRO jarquet__archive_dependencies() AS TABLE
WITH RECURSIVE
archive_dependencies__declared AS (
    SELECT group_id, artifact_id, version, to_group_id || ':' || to_artifact_id AS named, to_version, type, classifier, scope,
        is_optional
    FROM jarquet__pom_facts()
    WHERE kind = 'dependency'
    UNION
    SELECT a.group_id, a.artifact_id, a.version, d.group_id || ':' || d.artifact_id, if(is_resolved, d.version, NULL), type,
        d.classifier, scope, is_optional
    FROM (FROM jarquet__archives() ANTI JOIN (FROM jarquet__pom_facts() WHERE kind = 'pom') USING (group_id, artifact_id, version)) a
    JOIN jarquet__stored_pom_dependencies() d USING (archive_id)
),
archive_dependencies__relocations AS MATERIALIZED (
    SELECT group_id || ':' || artifact_id AS named, version AS to_version,
        to_group_id || ':' || to_artifact_id AS new_name, f.to_version AS new_version
    FROM jarquet__pom_facts() f
    WHERE kind = 'relocation'
),
-- The limit ends a cycle.
archive_dependencies__moves AS (
    SELECT *, 1 AS hops FROM archive_dependencies__relocations
    UNION ALL
    SELECT m.named, m.to_version, r.new_name, r.new_version, hops + 1
    FROM archive_dependencies__moves m
    JOIN archive_dependencies__relocations r ON r.named = m.new_name AND r.to_version = m.new_version
    WHERE hops < 16
),
archive_dependencies__last_moves AS (FROM archive_dependencies__moves QUALIFY hops = max(hops) OVER (PARTITION BY named, to_version)),
archive_dependencies__settled AS (
    SELECT group_id, artifact_id, version, coalesce(new_name, named) AS library,
        coalesce(new_version, to_version) AS dependency_version, type,
        coalesce(classifier, CASE type WHEN 'test-jar' THEN 'tests' WHEN 'ejb-client' THEN 'client' END) AS classifier,
        scope, is_optional, type IN ('jar', 'bundle', 'ejb', 'ejb-client', 'test-jar', 'maven-plugin', 'aar') AS has_classes
    FROM archive_dependencies__declared
    LEFT JOIN jarquet__few('archive_dependencies__last_moves') USING (named, to_version)
),
-- The classes of an Android library are in the jars that it holds.
archive_dependencies__holders AS (
    SELECT a.archive_id, r.group_id || ':' || r.artifact_id AS library, r.version, coalesce(r.classifier, '') AS classifier,
        r.kind = 'aar' AS is_aar, class_entries > 0 AS is_provider
    FROM jarquet__archives() a
    LEFT JOIN (FROM jarquet__archives() WHERE kind = 'aar' AND group_id IS NOT NULL) p ON p.archive_id = a.parent_archive_id
    JOIN jarquet__archives() r ON r.archive_id = coalesce(p.archive_id, a.archive_id)
    JOIN jarquet__archive_contents() c ON c.archive_id = a.archive_id
    WHERE r.group_id IS NOT NULL AND r.version IS NOT NULL AND r.kind IN ('jar', 'aar')
),
archive_dependencies__offers AS MATERIALIZED (
    SELECT library, classifier, version, list_sort(list(archive_id) FILTER (is_provider AND is_aar)) AS aars,
        list_sort(list(archive_id) FILTER (is_provider AND NOT is_aar)) AS jars
    FROM archive_dependencies__holders
    GROUP BY GROUPING SETS ((library, classifier, version), (library, classifier))
),
archive_dependencies__provided AS (
    SELECT s.*, exact.library IS NOT NULL AS has_version,
        CASE WHEN has_version THEN exact.aars ELSE every.aars END AS aar_ids,
        CASE WHEN has_version THEN exact.jars ELSE every.jars END AS jar_ids
    FROM archive_dependencies__settled s
    LEFT JOIN archive_dependencies__offers exact
        ON exact.library = s.library AND exact.classifier = coalesce(s.classifier, '') AND exact.version = dependency_version
    LEFT JOIN (FROM archive_dependencies__offers WHERE version IS NULL) every
        ON every.library = s.library AND every.classifier = coalesce(s.classifier, '')
)
-- Gradle writes no type for a dependency on an Android library.
SELECT archive_id, library, dependency_version, type, d.classifier, scope, is_optional, has_classes, has_version,
    CASE WHEN NOT has_classes THEN NULL WHEN type = 'aar' THEN aar_ids ELSE coalesce(jar_ids, aar_ids) END AS provider_ids
FROM archive_dependencies__provided d
JOIN jarquet__archives() USING (group_id, artifact_id, version);

CREATE OR REPLACE TEMP VIEW archive_dependencies AS
FROM jarquet__archive_dependencies();

CREATE OR REPLACE TEMP MACRO whole_archive_dependencies() AS TABLE
FROM jarquet__archive_dependencies();

CREATE OR REPLACE TEMP MACRO jarquet__corpus_digest_anew() AS TABLE
WITH corpus_digest__files AS (
    SELECT sha256 AS checksum FROM jarquet__stored_archives() WHERE parent_archive_id IS NULL
    UNION ALL
    SELECT sha256 FROM jarquet__stored_poms()
)
SELECT sha256(coalesce(string_agg(checksum || chr(10), '' ORDER BY checksum), '')) AS digest,
    coalesce(sum(copies) FILTER (checksum IS NULL), 0)::BIGINT AS left_out
FROM (SELECT checksum, count(*) AS copies FROM corpus_digest__files GROUP BY checksum);

CREATE OR REPLACE TEMP MACRO jarquet__corpus_digest() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['corpus_digest af876628171012ff'] IS NULL THEN 'FROM jarquet__corpus_digest_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''corpus_digest af876628171012ff''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP VIEW corpus_digest AS
FROM jarquet__corpus_digest();

CREATE OR REPLACE TEMP MACRO jarquet__dependencies() AS TABLE
SELECT group_id, artifact_id, version, to_group_id AS dependency_group_id, to_artifact_id AS dependency_artifact_id,
    to_version AS dependency_version, type, classifier, scope, is_optional, version_from, problem AS unresolved_reason,
    coalesce(string_split(exclusions, chr(10)), []) AS exclusions, ordinal
FROM jarquet__pom_facts()
WHERE kind = 'dependency';

CREATE OR REPLACE TEMP VIEW dependencies AS
FROM jarquet__dependencies();

CREATE OR REPLACE TEMP MACRO whole_dependencies() AS TABLE
FROM jarquet__dependencies();

CREATE OR REPLACE TEMP MACRO jarquet__is_passed_on(scope, is_optional) AS (NOT is_optional AND coalesce(scope, 'compile') NOT IN ('test', 'provided'));

CREATE OR REPLACE TEMP MACRO jarquet__describe_dependency_gaps() AS TABLE
WITH
describe_dependency_gaps__described AS MATERIALIZED (SELECT group_id, artifact_id, version, problem FROM jarquet__pom_facts() WHERE kind = 'pom'),
describe_dependency_gaps__passed_on AS MATERIALIZED (
    SELECT to_group_id AS group_id, to_artifact_id AS artifact_id, to_version AS version
    FROM jarquet__pom_facts()
    WHERE kind = 'relocation' OR kind = 'dependency' AND jarquet__is_passed_on(scope, is_optional) AND scope IS DISTINCT FROM 'system'
),
describe_dependency_gaps__undescribed AS (
    FROM (
        FROM describe_dependency_gaps__passed_on WHERE version[1] NOT IN ('[', '(')
        UNION
        SELECT group_id, artifact_id, version FROM jarquet__archives() WHERE version IS NOT NULL AND parent_archive_id IS NULL)
    ANTI JOIN describe_dependency_gaps__described USING (group_id, artifact_id, version)
),
describe_dependency_gaps__gaps AS (
    SELECT (SELECT count(*) FROM describe_dependency_gaps__undescribed) AS missing, (SELECT count(problem) FROM describe_dependency_gaps__described) AS partial,
        (SELECT count(*) FROM describe_dependency_gaps__passed_on WHERE version IS NULL) AS unresolved
)
SELECT CASE WHEN missing + partial + unresolved > 0 THEN format(
    'Chains cannot be followed through {:,} missing POMs, {:,} that are not whole, and {:,} dependencies without a version.',
    missing, partial, unresolved) END AS sentence
FROM describe_dependency_gaps__gaps;

CREATE OR REPLACE TEMP MACRO describe_dependency_gaps() AS TABLE
FROM jarquet__describe_dependency_gaps();

CREATE OR REPLACE TEMP MACRO jarquet__effective_poms() AS TABLE
SELECT group_id, artifact_id, version, min(type) FILTER (kind = 'pom') AS packaging,
    min(named) FILTER (kind = 'parent') AS parent, min(named) FILTER (kind = 'relocation') AS relocated_to,
    min(problem) FILTER (kind = 'pom') AS problem
FROM (SELECT *, to_group_id || ':' || to_artifact_id || ':' || to_version AS named FROM jarquet__pom_facts())
WHERE kind IN ('pom', 'parent', 'relocation')
GROUP BY group_id, artifact_id, version;

CREATE OR REPLACE TEMP VIEW effective_poms AS
FROM jarquet__effective_poms();

CREATE OR REPLACE TEMP MACRO whole_effective_poms() AS TABLE
FROM jarquet__effective_poms();

CREATE OR REPLACE TEMP MACRO is_passed_on(scope, is_optional) AS (NOT is_optional AND coalesce(scope, 'compile') NOT IN ('test', 'provided'));

CREATE OR REPLACE TEMP MACRO jarquet__spdx_id_of_name(license_name) AS MAP {
    'apache2': 'Apache-2.0', 'asl2': 'Apache-2.0', 'apachepublic2': 'Apache-2.0', 'apache11': 'Apache-1.1',
    'mit': 'MIT', 'mitmit': 'MIT', 'mit0': 'MIT-0', 'isc': 'ISC', 'unlicense': 'Unlicense',
    'bsd2clause': 'BSD-2-Clause', '2clausebsd': 'BSD-2-Clause', 'simplifiedbsd': 'BSD-2-Clause',
    'bsd3clause': 'BSD-3-Clause', '3clausebsd': 'BSD-3-Clause', 'newbsd': 'BSD-3-Clause', 'revisedbsd': 'BSD-3-Clause',
    'epl1': 'EPL-1.0', 'eclipsepublic1': 'EPL-1.0', 'epl2': 'EPL-2.0', 'eclipsepublic2': 'EPL-2.0',
    'cpl1': 'CPL-1.0', 'commonpublic1': 'CPL-1.0', 'cddl1': 'CDDL-1.0', 'cddl11': 'CDDL-1.1',
    'mpl11': 'MPL-1.1', 'mozillapublic11': 'MPL-1.1', 'mpl2': 'MPL-2.0', 'mozillapublic2': 'MPL-2.0',
    'cc0': 'CC0-1.0', 'cc01': 'CC0-1.0', 'cc01universal': 'CC0-1.0'
}[lower(license_name)
    .regexp_replace('(\b|l)v(\d)', '\1 \2', 'g')
    .regexp_replace('\b(the|software|licen[cs]e|version|v)\b|\.0\b', '', 'g')
    .regexp_replace('[^\pL\pN+]', '', 'g')];

CREATE OR REPLACE TEMP MACRO jarquet__licenses() AS TABLE
SELECT group_id, artifact_id, version, name, url,
    (to_group_id, to_artifact_id, to_version) <> (group_id, artifact_id, version) AS is_inherited,
    to_group_id || ':' || to_artifact_id || ':' || to_version AS stated_by, jarquet__spdx_id_of_name(name) AS spdx_id
FROM jarquet__pom_facts()
WHERE kind = 'license';

CREATE OR REPLACE TEMP VIEW licenses AS
FROM jarquet__licenses();

CREATE OR REPLACE TEMP MACRO whole_licenses() AS TABLE
FROM jarquet__licenses();

CREATE OR REPLACE TEMP MACRO jarquet__module_links() AS TABLE
WITH
module_links__headers AS MATERIALIZED (
    SELECT archive_id, lower(name) AS header, value
    FROM jarquet__stored_manifest_attributes()
    WHERE section IS NULL AND lower(name) IN ('automatic-module-name', 'bundle-symbolicname', 'require-bundle', 'fragment-host')
),
module_links__declared AS MATERIALIZED (
    SELECT archive_id, name FROM jarquet__stored_modules() JOIN jarquet__class_homes() USING (class_id)
    UNION
    SELECT archive_id, trim(value) FROM module_links__headers WHERE header = 'automatic-module-name'
)
SELECT archive_id, 'is' AS link, 'jpms' AS system, name FROM module_links__declared
UNION
-- As ModuleFinder.of derives it.
SELECT archive_id, 'is', 'jpms',
    parse_filename(path).regexp_replace('(?is)-\d+(\..*)?\.jar$|\.jar$', '').regexp_replace('[^A-Za-z0-9]+', '.', 'g').trim('.')
FROM jarquet__archives()
ANTI JOIN module_links__declared USING (archive_id)
WHERE kind = 'jar'
UNION
SELECT archive_id, 'requires', 'jpms', name
FROM jarquet__stored_module_directives()
JOIN jarquet__class_homes() USING (class_id)
WHERE kind = 'requires'
UNION
-- Commas part the clauses, but a quoted version range has one too.
SELECT archive_id, if(header = 'bundle-symbolicname', 'is', 'requires'), 'osgi',
    trim(split_part(unnest(string_split(regexp_replace(value, '"[^"]*"', '', 'g'), ',')), ';', 1))
FROM module_links__headers
WHERE header <> 'automatic-module-name';

CREATE OR REPLACE TEMP VIEW module_links AS
FROM jarquet__module_links();

CREATE OR REPLACE TEMP MACRO whole_module_links() AS TABLE
FROM jarquet__module_links();

CREATE OR REPLACE TEMP MACRO jarquet__code_hits(instructions_table) AS TABLE
WITH
code_hits__found AS MATERIALIZED (FROM jarquet__few(instructions_table)),
code_hits__placed AS (
    SELECT archive_id, f.*, f.method_index AS owner, NULL AS name, f.pc AS descriptor, 1 AS sites
    FROM jarquet__class_places()
    JOIN code_hits__found f USING (class_id)
)
FROM jarquet__with_origins('code_hits__placed');

CREATE OR REPLACE TEMP MACRO code_hits(instructions_table) AS TABLE
FROM jarquet__code_hits(instructions_table);

CREATE OR REPLACE TEMP MACRO count_hits(hits) AS TABLE
FROM jarquet__count_hits(hits);

CREATE OR REPLACE TEMP MACRO jarquet__describe_arguments(split_hits) AS TABLE
WITH describe_arguments__origins AS (
    SELECT origin, origin IN ('constant', 'null') AS is_known, sum(u.sites)::BIGINT AS sites
    FROM (SELECT DISTINCT class_id, kind, owner, name, descriptor, api, origin, sites FROM query_table(split_hits)) u
    GROUP BY origin
)
SELECT format('The argument is known at {:,} of {:,} sites{}.',
    coalesce(sum(sites) FILTER (is_known), 0)::BIGINT, coalesce(sum(sites), 0)::BIGINT,
    coalesce('; the others are ' || string_agg(format('{} {:,}', origin, sites), ', ' ORDER BY sites DESC, origin)
        FILTER (NOT is_known), ''))
FROM describe_arguments__origins;

CREATE OR REPLACE TEMP MACRO describe_arguments(split_hits) AS TABLE
FROM jarquet__describe_arguments(split_hits);

CREATE OR REPLACE TEMP MACRO describe_hits(hits) AS TABLE
FROM jarquet__describe_hits(hits);

CREATE OR REPLACE TEMP MACRO jarquet__parameter_types(descriptor) AS list_transform(jarquet__descriptor_types(descriptor)[:-2], lambda parameter: jarquet__java_type(parameter));

CREATE OR REPLACE TEMP MACRO jarquet__argument_types(hits, n) AS TABLE
WITH
argument_types__found AS MATERIALIZED (FROM query_table(hits) WHERE kind IN ('call', 'write', 'handle', 'bootstrap', 'reflective')),
argument_types__types AS (
    SELECT descriptor, CASE
        WHEN n < 0 THEN 'java.lang.Object'
        WHEN starts_with(descriptor, '(') THEN jarquet__parameter_types(descriptor)[n + 1]
        WHEN n = 0 THEN jarquet__java_type(descriptor)
    END AS type
    FROM (SELECT DISTINCT descriptor FROM argument_types__found)
)
SELECT f.*, type, CASE
    WHEN kind NOT IN ('call', 'write') THEN kind
    WHEN type IS NOT NULL AND class_id IN (SELECT class_id FROM jarquet__stored_flow_gaps()) THEN 'not_followed'
    ELSE 'absent'
END AS other_origin
FROM argument_types__found f
LEFT JOIN argument_types__types USING (descriptor);

CREATE OR REPLACE TEMP MACRO jarquet__pool_members_of(jarquet_ids) AS TABLE
SELECT class_id, constant_index, if(name = '<init>', ref1, constant_index) AS origin_constant_index, owner, name, descriptor
FROM jarquet__stored_constants_of(jarquet_ids)
WHERE owner IS NOT NULL AND tag <> 'MethodHandle';

CREATE OR REPLACE TEMP MACRO jarquet__stored_operands_of(jarquet_ids) AS TABLE
FROM (FROM read_parquet(jarquet_files(['operands/000024-87473294c44d19e4.parquet']), hive_partitioning = false)) SEMI JOIN query_table(jarquet_ids) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__argument_sites(typed_hits, n) AS TABLE
WITH
argument_sites__references_used AS (SELECT DISTINCT class_id, kind, owner, name, descriptor, type FROM query_table(typed_hits)),
argument_sites__wanted AS MATERIALIZED (FROM jarquet__few('argument_sites__references_used') WHERE kind IN ('call', 'write') AND type IS NOT NULL),
argument_sites__unindexed AS MATERIALIZED (FROM argument_sites__wanted WHERE NOT jarquet__is_indexed_call(owner, name, descriptor)),
argument_sites__members AS MATERIALIZED (FROM jarquet__pool_members_of('argument_sites__unindexed')),
argument_sites__named AS (
    SELECT class_id, constant_index, owner, name, descriptor FROM argument_sites__members SEMI JOIN argument_sites__unindexed USING (class_id, owner, name, descriptor)
),
argument_sites__entries AS MATERIALIZED (FROM jarquet__few('argument_sites__named')),
argument_sites__taken AS (FROM jarquet__stored_operands_of('argument_sites__entries') JOIN argument_sites__entries USING (class_id, constant_index) WHERE operand_index = n),
argument_sites__found AS (
    SELECT * EXCLUDE role FROM jarquet__indexed_operands() SEMI JOIN argument_sites__wanted USING (owner, name) WHERE role = 'call' AND operand_index = n
    UNION ALL BY NAME
    FROM jarquet__with_sources('argument_sites__taken', 'argument_sites__members')
)
SELECT class_id, kind, owner, name, descriptor, method_index, pc, origin, CASE
    WHEN type = 'boolean' THEN (long_value <> 0)::VARCHAR
    -- Half of a surrogate pair is no text, and stays a number.
    WHEN type = 'char' AND long_value BETWEEN 0 AND 65535 AND long_value NOT BETWEEN 55296 AND 57343 THEN chr(long_value::INTEGER)
    WHEN type = 'float' THEN TRY_CAST(double_value AS FLOAT)::VARCHAR
    ELSE coalesce(text, long_value::VARCHAR, double_value::VARCHAR)
END AS value
FROM jarquet__through_finals('argument_sites__found')
JOIN argument_sites__wanted USING (class_id, owner, name, descriptor);

CREATE OR REPLACE TEMP MACRO jarquet__has_locked_sites() AS true;

CREATE OR REPLACE TEMP MACRO jarquet__has_ignored_results() AS true;

CREATE OR REPLACE TEMP MACRO jarquet__has_flag(access_flags, flag) AS (access_flags & CASE lower(flag)
    WHEN 'public' THEN 1
    WHEN 'private' THEN 2
    WHEN 'protected' THEN 4
    WHEN 'static' THEN 8
    WHEN 'final' THEN 16
    WHEN 'super' THEN 32
    WHEN 'synchronized' THEN 32
    WHEN 'volatile' THEN 64
    WHEN 'bridge' THEN 64
    WHEN 'transient' THEN 128
    WHEN 'varargs' THEN 128
    WHEN 'native' THEN 256
    WHEN 'interface' THEN 512
    WHEN 'abstract' THEN 1024
    WHEN 'strict' THEN 2048
    WHEN 'synthetic' THEN 4096
    WHEN 'annotation' THEN 8192
    WHEN 'enum' THEN 16384
    WHEN 'module' THEN 32768
    ELSE error('no access flag is named ' || flag)
END) <> 0;

CREATE OR REPLACE TEMP MACRO jarquet__with_generated(code_rows) AS TABLE
SELECT r.* EXCLUDE (class_flags, method_flags),
    (jarquet__has_flag(class_flags | coalesce(method_flags, 0), 'synthetic')
            OR coalesce(list_has_any(marked, [-1, method_index]), false)
            OR coalesce(jarquet__has_flag(class_flags, 'enum') AND method_flags = 9
                AND (method_name, method_descriptor) IN (
                    ('values', '()[L' || class_name || ';'), ('valueOf', '(Ljava/lang/String;)L' || class_name || ';')), false))
        AND NOT regexp_matches(coalesce(method_name, ''), 'lambda[$-]|\$anonfun\$|\$suspendImpl$|_aroundBody')
        AND NOT contains(class_name, '$anonfun$') AS is_generated
FROM query_table(code_rows) r
LEFT JOIN (
    SELECT class_id, list(coalesce(member_index, -1)) AS marked
    FROM jarquet__stored_attributes()
    WHERE name = 'Synthetic' AND location IN ('class', 'method')
    GROUP BY class_id
) USING (class_id);

CREATE OR REPLACE TEMP MACRO jarquet__with_site_facts(site_rows) AS TABLE
WITH
-- DuckDB drops a join with a grouped table whose columns nobody reads.
with_site_facts__followed AS (
    SELECT s.* EXCLUDE (has_result),
        CASE
            WHEN l.pc IS NOT NULL THEN true
            WHEN jarquet__has_locked_sites() AND coalesce(s.pc < g.pc, true) AND regexp_matches(opcode, '^(invoke|get|put|monitorenter)')
                THEN false
        END AS is_locked,
        CASE
            WHEN NOT has_result THEN NULL
            WHEN i.pc IS NOT NULL THEN false
            WHEN jarquet__has_ignored_results() AND coalesce(s.pc < g.pc, true) THEN true
        END AS is_result_used
    FROM query_table(site_rows) s
    LEFT JOIN (SELECT class_id, method_index, pc FROM jarquet__stored_locked_sites() GROUP BY ALL) l USING (class_id, method_index, pc)
    LEFT JOIN (SELECT class_id, method_index, pc FROM jarquet__stored_ignored_results() GROUP BY ALL) i USING (class_id, method_index, pc)
    LEFT JOIN (
        SELECT class_id, method_index, min(if(reason = 'dead_code', pc, 0)) AS pc FROM jarquet__stored_flow_gaps() GROUP BY ALL
    ) g USING (class_id, method_index)
)
FROM jarquet__with_generated('with_site_facts__followed');

CREATE OR REPLACE TEMP MACRO jarquet__describe_sites(site_rows) AS TABLE
WITH describe_sites__named AS (FROM jarquet__name_sites(site_rows))
SELECT * EXCLUDE (opcode, class_sha256, instruction_index, is_locked, is_result_used, is_generated),
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM jarquet__with_site_facts('describe_sites__named');

CREATE OR REPLACE TEMP MACRO jarquet__list_arguments(hits, n) AS TABLE
WITH
list_arguments__typed AS MATERIALIZED (FROM jarquet__argument_types(hits, n)),
list_arguments__located AS (
    SELECT s.* EXCLUDE (owner, name, descriptor, sites, type, other_origin), coalesce(a.origin, other_origin) AS origin, a.value
    FROM jarquet__hit_sites('list_arguments__typed') s
    LEFT JOIN jarquet__argument_sites('list_arguments__typed', n) a USING (class_id, kind, method_index, pc)
),
list_arguments__described AS (FROM jarquet__describe_sites('list_arguments__located'))
FROM jarquet__site_table('list_arguments__described');

CREATE OR REPLACE TEMP MACRO list_arguments(hits, n) AS TABLE
FROM jarquet__list_arguments(hits, n);

CREATE OR REPLACE TEMP MACRO jarquet__list_code(hits) AS TABLE
WITH
list_code__found AS (SELECT * EXCLUDE (owner, name, descriptor, sites), NULL::INTEGER AS field_index FROM query_table(hits)),
list_code__located AS (FROM jarquet__with_instructions('list_code__found')),
list_code__described AS (FROM jarquet__describe_sites('list_code__located'))
FROM jarquet__site_table('list_code__described');

CREATE OR REPLACE TEMP MACRO list_code(hits) AS TABLE
FROM jarquet__list_code(hits);

CREATE OR REPLACE TEMP MACRO jarquet__locate_hits(hits) AS TABLE
WITH locate_hits__found AS (FROM jarquet__hit_sites(hits))
FROM jarquet__describe_sites('locate_hits__found');

CREATE OR REPLACE TEMP MACRO jarquet__list_sites(hits) AS TABLE
WITH list_sites__found AS (SELECT * EXCLUDE (owner, name, descriptor, sites) FROM jarquet__locate_hits(hits))
FROM jarquet__site_table('list_sites__found');

CREATE OR REPLACE TEMP MACRO list_sites(hits) AS TABLE
FROM jarquet__list_sites(hits);

CREATE OR REPLACE TEMP MACRO locate_hits(hits) AS TABLE
FROM jarquet__locate_hits(hits);

CREATE OR REPLACE TEMP MACRO rank_libraries(hits) AS TABLE
FROM jarquet__rank_libraries(hits);

CREATE OR REPLACE TEMP MACRO jarquet__split_by_argument(hits, n) AS TABLE
WITH
split_by_argument__typed AS MATERIALIZED (FROM jarquet__argument_types(hits, n)),
split_by_argument__parts AS MATERIALIZED (
    SELECT class_id, kind, owner, name, descriptor, origin, value, count(*)::INTEGER AS part
    FROM jarquet__argument_sites('split_by_argument__typed', n)
    GROUP BY ALL
),
split_by_argument__split AS (
    FROM split_by_argument__typed JOIN split_by_argument__parts USING (class_id, kind, owner, name, descriptor)
    UNION ALL BY NAME
    SELECT t.*, other_origin AS origin, (sites - coalesce(known, 0))::INTEGER AS part
    FROM split_by_argument__typed t
    LEFT JOIN (SELECT class_id, kind, owner, name, descriptor, sum(p.part) AS known FROM split_by_argument__parts p GROUP BY ALL)
        USING (class_id, kind, owner, name, descriptor)
    WHERE sites > coalesce(known, 0)
)
SELECT * EXCLUDE (other_origin, part)
    REPLACE (part AS sites, if(origin = 'constant', type, NULL) AS type, concat_ws(' ', descriptor, origin, value) AS descriptor)
FROM split_by_argument__split;

CREATE OR REPLACE TEMP MACRO split_by_argument(hits, n) AS TABLE
FROM jarquet__split_by_argument(hits, n);

CREATE OR REPLACE TEMP MACRO jarquet__with_context(detail_table, n) AS TABLE
WITH
with_context__listed AS MATERIALIZED (SELECT *, row_number() OVER () AS detail_row FROM query_table(detail_table)),
with_context__places AS MATERIALIZED (
    SELECT detail_row, coalesce(class_sha256, error('this detail lists no sites in code, so it has no context')) AS sha256,
        coalesce(method, method_name || method_descriptor) AS method, pc
    FROM (
        FROM with_context__listed
        UNION ALL BY NAME
        SELECT NULL::VARCHAR AS class_sha256, NULL::VARCHAR AS method, NULL::VARCHAR AS method_name,
            NULL::VARCHAR AS method_descriptor, NULL::INTEGER AS pc
        WHERE false)
),
with_context__named AS (SELECT DISTINCT class_id, sha256, method, pc FROM jarquet__stored_classes() JOIN with_context__places USING (sha256)),
with_context__holders AS MATERIALIZED (FROM jarquet__few('with_context__named')),
with_context__in_methods AS (
    SELECT h.class_id, sha256, method, pc, min(method_index) AS method_index
    FROM jarquet__stored_methods_of('with_context__holders') m
    JOIN with_context__holders h ON h.class_id = m.class_id AND h.method = m.name || m.descriptor
    GROUP BY ALL
),
with_context__wanted AS MATERIALIZED (FROM jarquet__few('with_context__in_methods')),
with_context__code AS MATERIALIZED (FROM jarquet__stored_instructions_of('with_context__wanted') SEMI JOIN with_context__wanted USING (class_id, method_index)),
-- Naming each neighbour keeps the work in proportion to the lines, however many sites a method has.
with_context__neighbours AS (
    SELECT class_id, method_index, sha256, method, pc AS site_pc,
        unnest(generate_series(greatest(instruction_index - n::BIGINT, 0), least(instruction_index + n::BIGINT, last_index)))
            AS instruction_index
    FROM with_context__wanted
    JOIN with_context__code USING (class_id, method_index, pc)
    JOIN (SELECT class_id, method_index, max(instruction_index) AS last_index FROM with_context__code GROUP BY ALL) USING (class_id, method_index)
),
with_context__shown AS MATERIALIZED (FROM with_context__neighbours JOIN with_context__code USING (class_id, method_index, instruction_index)),
with_context__entries AS (
    SELECT class_id, constant_index, CASE
        WHEN tag = 'String' THEN '"' || text || '"'
        WHEN name IS NOT NULL THEN ltrim(jarquet__api_name(owner, name, descriptor), '#')
        ELSE coalesce(text, descriptor, long_value::VARCHAR, double_value::VARCHAR)
    END AS entry
    FROM jarquet__stored_constants_of('with_context__wanted')
    SEMI JOIN with_context__shown USING (class_id, constant_index)
),
with_context__contexts AS (
    SELECT sha256, method, site_pc AS pc, string_agg(
        format('{} {:>5}: {}', if(s.pc = site_pc, '>', ' '), s.pc,
            concat_ws(' ', opcode, replace(replace(entry, chr(10), '\n'), chr(13), '\r'), operand, operand2)),
        chr(10) ORDER BY s.pc) AS context
    FROM with_context__shown s
    LEFT JOIN with_context__entries USING (class_id, constant_index)
    GROUP BY sha256, method, site_pc
)
SELECT l.* EXCLUDE detail_row, c.context
FROM with_context__listed l
JOIN (FROM with_context__places LEFT JOIN with_context__contexts USING (sha256, method, pc)) c USING (detail_row)
ORDER BY l.detail_row;

CREATE OR REPLACE TEMP MACRO with_context(detail_table, n) AS TABLE
FROM jarquet__with_context(detail_table, n);

CREATE OR REPLACE TEMP MACRO with_origins(hits) AS TABLE
FROM jarquet__with_origins(hits);

CREATE OR REPLACE TEMP MACRO jarquet__type_references() AS TABLE
FROM jarquet__type_tallies();

CREATE OR REPLACE TEMP MACRO jarquet__afferent_coupling() AS TABLE
SELECT type_name, count(DISTINCT c.name) AS fan_in FROM jarquet__type_references() JOIN jarquet__stored_classes() c USING (class_id) GROUP BY type_name;

CREATE OR REPLACE TEMP VIEW afferent_coupling AS
FROM jarquet__afferent_coupling();

CREATE OR REPLACE TEMP MACRO jarquet__efferent_coupling() AS TABLE
SELECT class_id, count(*) AS fan_out, count_if(NOT starts_with(type_name, 'java/'))::BIGINT AS fan_out_beyond_java
FROM (SELECT DISTINCT class_id, type_name FROM jarquet__type_references())
GROUP BY class_id;

CREATE OR REPLACE TEMP VIEW efferent_coupling AS
FROM jarquet__efferent_coupling();

CREATE OR REPLACE TEMP MACRO whole_efferent_coupling() AS TABLE
FROM jarquet__efferent_coupling();

CREATE OR REPLACE TEMP MACRO jarquet__empty_catches() AS TABLE
WITH
empty_catches__handlers AS MATERIALIZED (
    SELECT class_id, method_index, handler_pc AS pc, catch_type FROM jarquet__stored_exception_handlers() WHERE catch_type IS NOT NULL
),
empty_catches__catching AS MATERIALIZED (SELECT DISTINCT class_id, method_index FROM empty_catches__handlers),
empty_catches__code AS MATERIALIZED (
    SELECT class_id, method_index, pc, opcode, is_wide, operand
    FROM jarquet__stored_instructions()
    SEMI JOIN empty_catches__catching USING (class_id, method_index)
    WHERE starts_with(opcode, 'astore') OR opcode = 'pop' OR starts_with(opcode, 'goto')
),
empty_catches__variables AS MATERIALIZED (
    SELECT class_id, method_index, start_pc, length FROM jarquet__stored_local_variables() SEMI JOIN empty_catches__catching USING (class_id, method_index)
),
-- A catch parameter's scope is its block, so one that has a length proves the block to have code.
empty_catches__dropping AS MATERIALIZED (
    FROM (
        SELECT class_id, method_index, pc, catch_type, opcode,
            pc + CASE WHEN is_wide THEN 4 WHEN opcode = 'astore' THEN 2 ELSE 1 END AS next_pc
        FROM empty_catches__handlers
        JOIN empty_catches__code USING (class_id, method_index, pc)
        WHERE NOT starts_with(opcode, 'goto'))
    ANTI JOIN (SELECT class_id, method_index, start_pc AS next_pc FROM empty_catches__variables WHERE length > 0)
        USING (class_id, method_index, next_pc)
),
empty_catches__jumps AS MATERIALIZED (FROM empty_catches__code WHERE starts_with(opcode, 'goto')),
empty_catches__found AS (
    FROM empty_catches__dropping SEMI JOIN (SELECT class_id, method_index, pc AS next_pc FROM empty_catches__jumps) USING (class_id, method_index, next_pc)
    UNION
    FROM empty_catches__dropping d SEMI JOIN empty_catches__jumps j
        ON j.class_id = d.class_id AND j.method_index = d.method_index AND j.operand = d.next_pc AND j.pc < d.pc
    UNION
    -- Java's compilers catch Throwable for their own ends, without naming a parameter.
    FROM empty_catches__dropping
    SEMI JOIN empty_catches__variables USING (class_id, method_index)
    SEMI JOIN (FROM jarquet__stored_classes() WHERE ends_with(source_file, '.java')) USING (class_id)
    WHERE opcode <> 'pop' AND catch_type <> 'java/lang/Throwable'
),
empty_catches__blocks AS (SELECT class_id, method_index, pc, list_sort(list_distinct(list(catch_type))) AS catch_types FROM empty_catches__found GROUP BY ALL),
empty_catches__named AS (
    SELECT class_id, method_index, pc, catch_types, c.name AS class_name, c.access_flags AS class_flags, m.name AS method_name,
        m.descriptor AS method_descriptor, m.access_flags AS method_flags
    FROM jarquet__few('empty_catches__blocks')
    JOIN jarquet__stored_classes() c USING (class_id)
    JOIN jarquet__stored_methods() m USING (class_id, method_index)
)
SELECT class_id, method_index, pc, catch_types, is_generated FROM jarquet__with_generated('empty_catches__named');

CREATE OR REPLACE TEMP VIEW empty_catches AS
FROM jarquet__empty_catches();

CREATE OR REPLACE TEMP MACRO whole_empty_catches() AS TABLE
FROM jarquet__empty_catches();

CREATE OR REPLACE TEMP MACRO jarquet__member_references() AS TABLE
FROM jarquet__pool_references() WHERE kind <> 'mention';

CREATE OR REPLACE TEMP VIEW member_references AS
FROM jarquet__member_references();

CREATE OR REPLACE TEMP MACRO whole_member_references() AS TABLE
FROM jarquet__member_references();

CREATE OR REPLACE TEMP MACRO jarquet__pool_targets() AS TABLE
SELECT class_id, coalesce(r.named_index, constant_index) AS named_index, constant_index, r.role,
    tag, text, owner, name, descriptor
FROM jarquet__stored_constants()
LEFT JOIN (
    SELECT DISTINCT class_id, constant_index, unnest([dynamic_index, NULL]) AS named_index, unnest([role, NULL]) AS role
    FROM jarquet__dynamic_routes()
) r USING (class_id, constant_index);

CREATE OR REPLACE TEMP MACRO jarquet__pool_sites() AS TABLE
SELECT least(i.class_id, t.class_id) AS class_id, i.method_index, i.instruction_index, i.pc, i.opcode, t.constant_index,
    t.tag, t.text, t.owner, t.name, t.descriptor, jarquet__kind_of_use(t.tag, t.role, starts_with(i.opcode, 'put')) AS kind
FROM jarquet__stored_instructions() i
JOIN jarquet__pool_targets() t ON t.class_id = i.class_id AND t.named_index = i.constant_index;

CREATE OR REPLACE TEMP MACRO jarquet__member_uses() AS TABLE
WITH member_uses__named AS (
    SELECT
        class_id, c.name AS class_name, method_index, m.name AS method_name, m.descriptor AS method_descriptor,
        s.pc, s.opcode, s.kind, s.owner, s.name, s.descriptor, c.sha256 AS class_sha256, s.instruction_index,
        jarquet__has_result(s.kind, s.descriptor) AS has_result, c.access_flags AS class_flags, m.access_flags AS method_flags
    -- The test of the tag drops no row, but lowers DuckDB's estimate, so that it holds the pools and not the instructions.
    FROM (FROM jarquet__pool_sites() WHERE owner IS NOT NULL AND tag IN ('Fieldref', 'Methodref', 'InterfaceMethodref', 'MethodHandle')) s
    JOIN jarquet__stored_classes() c USING (class_id)
    JOIN jarquet__stored_methods() m USING (class_id, method_index)
)
FROM jarquet__with_site_facts('member_uses__named');

CREATE OR REPLACE TEMP VIEW member_uses AS
FROM jarquet__member_uses();

CREATE OR REPLACE TEMP MACRO whole_member_uses() AS TABLE
FROM jarquet__member_uses();

CREATE OR REPLACE TEMP MACRO jarquet__method_calls() AS TABLE
SELECT * EXCLUDE kind FROM jarquet__pool_references() WHERE kind = 'call';

CREATE OR REPLACE TEMP VIEW method_calls AS
FROM jarquet__method_calls();

CREATE OR REPLACE TEMP MACRO whole_method_calls() AS TABLE
FROM jarquet__method_calls();

CREATE OR REPLACE TEMP MACRO jarquet__method_complexity() AS TABLE
WITH
method_complexity__jumps AS MATERIALIZED (
    SELECT class_id, method_index, pc, operand AS target_pc, starts_with(opcode, 'if') AS is_branch
    FROM jarquet__stored_instructions()
    WHERE starts_with(opcode, 'if') OR ends_with(opcode, 'switch')
),
method_complexity__decisions AS (SELECT class_id, method_index, count(*) AS branches FROM method_complexity__jumps WHERE is_branch GROUP BY ALL),
method_complexity__targets AS (
    SELECT class_id, method_index, count(DISTINCT (pc, target_pc)) AS cases
    FROM jarquet__stored_switch_cases()
    ANTI JOIN (FROM method_complexity__jumps WHERE NOT is_branch) USING (class_id, method_index, pc, target_pc)
    GROUP BY ALL
),
method_complexity__handlers AS (
    SELECT class_id, method_index, count(DISTINCT handler_pc) AS catches FROM jarquet__stored_exception_handlers() WHERE catch_type IS NOT NULL GROUP BY ALL
)
SELECT class_id, method_index, coalesce(d.branches, 0)::INTEGER AS branches, coalesce(t.cases, 0)::INTEGER AS cases,
    coalesce(h.catches, 0)::INTEGER AS catches,
    (1 + coalesce(d.branches, 0) + coalesce(t.cases, 0) + coalesce(h.catches, 0))::INTEGER AS complexity
FROM jarquet__stored_methods()
LEFT JOIN method_complexity__decisions d USING (class_id, method_index)
LEFT JOIN method_complexity__targets t USING (class_id, method_index)
LEFT JOIN method_complexity__handlers h USING (class_id, method_index)
WHERE code_length IS NOT NULL;

CREATE OR REPLACE TEMP VIEW method_complexity AS
FROM jarquet__method_complexity();

CREATE OR REPLACE TEMP MACRO whole_method_complexity() AS TABLE
FROM jarquet__method_complexity();

CREATE OR REPLACE TEMP MACRO jarquet__string_references_anew() AS TABLE
WITH string_references__loaded AS (
    SELECT text AS owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor, 0 AS kind, class_id, sites
    FROM jarquet__pool_uses()
    WHERE tag = 'String'
)
SELECT owner AS text, class_id, sites FROM jarquet__postings('string_references__loaded');

CREATE OR REPLACE TEMP MACRO jarquet__string_references() AS TABLE
FROM query(CASE WHEN getvariable('jarquet_index')['string_references e75600a98fa43a25'] IS NULL THEN 'FROM jarquet__string_references_anew()'
    ELSE 'FROM read_parquet(getvariable(''jarquet_index'')[''string_references e75600a98fa43a25''], hive_partitioning = false)' END);

CREATE OR REPLACE TEMP VIEW string_references AS
FROM jarquet__string_references();

CREATE OR REPLACE TEMP MACRO whole_string_references() AS TABLE
FROM jarquet__string_references();

CREATE OR REPLACE TEMP VIEW type_names AS
FROM jarquet__type_names();

CREATE OR REPLACE TEMP VIEW type_references AS
FROM jarquet__type_references();

CREATE OR REPLACE TEMP MACRO whole_type_references() AS TABLE
FROM jarquet__type_references();

CREATE OR REPLACE TEMP MACRO jarquet__type_uses() AS TABLE
SELECT class_id, c.name AS class_name, m.type_name, m.source AS kind
FROM (SELECT DISTINCT class_id, type_name, source FROM jarquet__type_mentions() WHERE source IS NOT NULL) m
JOIN jarquet__stored_classes() c USING (class_id)
WHERE m.type_name <> c.name;

CREATE OR REPLACE TEMP VIEW type_uses AS
FROM jarquet__type_uses();

CREATE OR REPLACE TEMP MACRO whole_type_uses() AS TABLE
FROM jarquet__type_uses();

CREATE OR REPLACE TEMP MACRO jarquet__class_places_of(jarquet_ids) AS TABLE
FROM (FROM jarquet__class_places()) SEMI JOIN query_table(jarquet_ids) USING (archive_id);

CREATE OR REPLACE TEMP MACRO jarquet__own_classes(releases) AS TABLE
WITH
own_classes__held AS (SELECT archive_id, class_id, place_id FROM jarquet__class_places_of(releases) WHERE precedence = 0),
own_classes__held_ids AS MATERIALIZED (FROM jarquet__few('own_classes__held'))
SELECT archive_id, class_id, place_id, name, access_flags, super_name, signature,
    jarquet__has_flag(access_flags, 'public') AND NOT jarquet__has_flag(access_flags, 'synthetic') AS is_visible
FROM jarquet__stored_classes_of('own_classes__held_ids')
JOIN own_classes__held_ids USING (class_id)
QUALIFY row_number() OVER (PARTITION BY archive_id, name ORDER BY place_id) = 1;

CREATE OR REPLACE TEMP MACRO jarquet__archive_api(api_archive) AS TABLE
WITH RECURSIVE
archive_api__chosen AS (SELECT api_archive AS archive_id),
archive_api__own AS MATERIALIZED (SELECT * RENAME (name AS owner) FROM jarquet__own_classes('archive_api__chosen')),
archive_api__held_ids AS MATERIALIZED (FROM jarquet__few('archive_api__own')),
archive_api__edges AS MATERIALIZED (
    SELECT owner, super_name AS parent_name FROM archive_api__own
    UNION ALL
    SELECT owner, name FROM jarquet__stored_interfaces_of('archive_api__held_ids') JOIN archive_api__own USING (class_id)
),
archive_api__reachable AS (
    SELECT owner FROM archive_api__own WHERE is_visible
    UNION
    SELECT parent_name FROM archive_api__edges SEMI JOIN archive_api__reachable USING (owner)
)
SELECT owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor, access_flags FROM archive_api__own WHERE is_visible
UNION
SELECT owner, name, descriptor, m.access_flags
FROM (
    SELECT class_id, name, descriptor, access_flags FROM jarquet__stored_methods_of('archive_api__held_ids')
    UNION ALL
    SELECT class_id, name, descriptor, access_flags FROM jarquet__stored_fields_of('archive_api__held_ids')
) m
JOIN (FROM archive_api__own SEMI JOIN archive_api__reachable USING (owner)) USING (class_id)
WHERE m.access_flags & 5 <> 0 AND name <> '<clinit>' AND (name <> '<init>' OR is_visible);

CREATE OR REPLACE TEMP MACRO archive_api(api_archive) AS TABLE
FROM jarquet__archive_api(api_archive);

CREATE OR REPLACE TEMP MACRO uses_of_types(types) AS TABLE
FROM jarquet__uses_of_types(types);

CREATE OR REPLACE TEMP MACRO whole_uses_of_types(types) AS TABLE
FROM jarquet__uses_of_types(types);

RESET VARIABLE jarquet_defining;
