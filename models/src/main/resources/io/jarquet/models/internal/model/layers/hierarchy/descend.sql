-- name: descend(roots, graph)
-- rows: Each `place_id` of a table, as `root_id`, with each place below it in a `graph_above`. A place in a cycle is below
--   itself.

WITH RECURSIVE
edges AS MATERIALIZED (SELECT place_id, parent_id, ordinal = 0 AS is_superclass FROM query_table(graph)),
-- UNION drops a row that was reached before, which ends a cycle.
reached AS (
    SELECT parent_id AS root_id, e.place_id, is_superclass, true AS is_direct
    FROM edges e
    SEMI JOIN query_table(roots) r ON r.place_id = e.parent_id
    UNION
    SELECT r.root_id, e.place_id, r.is_superclass AND e.is_superclass, false
    FROM reached r
    JOIN edges e ON e.parent_id = r.place_id
)
SELECT root_id, place_id, bool_or(is_superclass) AS is_superclass, bool_or(is_direct) AS is_direct
FROM reached
GROUP BY root_id, place_id
