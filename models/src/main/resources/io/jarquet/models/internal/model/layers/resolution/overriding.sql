-- name: overriding(lower_methods, upper_methods, descent, graph)
-- rows: The methods of one table that can override (JVMS 5.4.5) those of another. Both have `place_id`, `name`,
--   `descriptor` and `access_flags`, and `descent` is `descend` from the upper ones' places. It adds `root_id`.

WITH
places AS (SELECT place_id, name AS class_name FROM query_table(graph) WHERE ordinal = 0),
pairs AS MATERIALIZED (
    SELECT m.*, d.root_id, u.access_flags & 5 <> 0 AS is_visible,
        CASE WHEN NOT is_visible THEN package_of(below.class_name) = package_of(above.class_name) END AS is_in_package
    FROM query_table(lower_methods) m
    JOIN query_table(descent) d USING (place_id)
    JOIN query_table(upper_methods) u ON u.place_id = d.root_id AND u.name = m.name AND u.descriptor = m.descriptor
    JOIN places below ON below.place_id = m.place_id
    JOIN places above ON above.place_id = d.root_id
    WHERE d.root_id <> m.place_id AND can_override(m.name, m.access_flags) AND can_override(u.name, u.access_flags)
),
-- A package-private method is overridden from another package through a public or protected override in its own.
widened AS MATERIALIZED (SELECT place_id, root_id, name, descriptor FROM pairs WHERE is_in_package AND access_flags & 5 <> 0),
opened AS (
    SELECT d.place_id, w.root_id, name, descriptor FROM widened w JOIN descend('widened', graph) d ON d.root_id = w.place_id
)
SELECT * EXCLUDE (is_visible, is_in_package) FROM pairs WHERE is_visible OR is_in_package
UNION ALL
SELECT * EXCLUDE (is_visible, is_in_package)
FROM pairs
SEMI JOIN opened USING (place_id, root_id, name, descriptor)
WHERE NOT is_in_package
