-- name: name_sites(sites_table)
-- rows: Adds to each site of a table (`archive_id`, `class_id`, `method_index`, `field_index`, `pc`) where a reader finds it,
--   and the flags that `with_generated` needs.

WITH
found AS MATERIALIZED (FROM query_table(sites_table)),
holder_ids AS (SELECT DISTINCT class_id FROM found),
holders AS MATERIALIZED (FROM few('holder_ids')),
lines AS (
    SELECT class_id, method_index, start_pc, min(line) AS line
    FROM optional_line_numbers_of('holders')
    SEMI JOIN found USING (class_id, method_index)
    GROUP BY ALL
),
located AS (
    SELECT h.*, l.line
    FROM found h
    ASOF LEFT JOIN lines l ON l.class_id = h.class_id AND l.method_index = h.method_index AND h.pc >= l.start_pc
)
SELECT a.group_id || ':' || a.artifact_id AS library, a.root, a.path, c.name AS class_name, c.sha256 AS class_sha256,
    m.name AS method_name, m.descriptor AS method_descriptor, f.name AS field,
    c.access_flags AS class_flags, coalesce(m.access_flags, f.access_flags) AS method_flags, h.*
FROM located h
JOIN archives a ON a.archive_id = h.archive_id
JOIN classes_of('holders') c ON c.class_id = h.class_id
LEFT JOIN methods_of('holders') m ON m.class_id = h.class_id AND m.method_index = h.method_index
LEFT JOIN fields_of('holders') f ON f.class_id = h.class_id AND f.field_index = h.field_index
