-- name: look_up(questions, graph)
-- rows: Adds `found_id` to each row of a table: the place in a `graph_above` that the name `sought` means to the archive
--   `archive_id`. An `archive_id` of NULL asks for the JDK, which finds its own classes first.

SELECT q.*, coalesce(own.place_id, other.place_id) AS found_id
FROM query_table(questions) q
LEFT JOIN (SELECT archive_id, name, place_id FROM query_table(graph) WHERE is_own AND ordinal = 0) own
    ON own.archive_id IS NOT DISTINCT FROM q.archive_id AND own.name = q.sought
LEFT JOIN (SELECT name, place_id FROM query_table(graph) WHERE is_default AND ordinal = 0) other ON other.name = q.sought
