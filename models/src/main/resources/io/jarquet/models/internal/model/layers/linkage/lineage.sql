-- name: lineage(graph)
-- rows: Each `place_id` of a graph with itself and with each place above it, as `root_id`. `is_superclass` holds for itself
--   too, and `is_cycle` marks a place that is its own supertype.

WITH
places AS MATERIALIZED (SELECT place_id FROM query_table(graph) WHERE ordinal = 0),
pairs AS MATERIALIZED (FROM descend('places', graph))
SELECT root_id, place_id, is_superclass, false AS is_cycle FROM pairs WHERE root_id <> place_id
UNION ALL
SELECT place_id, place_id, true, place_id IN (SELECT place_id FROM pairs WHERE root_id = place_id) FROM places
