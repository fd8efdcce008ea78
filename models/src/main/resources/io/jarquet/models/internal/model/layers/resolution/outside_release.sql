-- name: outside_release(hits)
-- rows: Those rows of a table whose `archive_id` is a user of the class `api_class` of the archive `release_id`: it is
--   of another library, and has no copy of that class.

WITH
found AS MATERIALIZED (FROM query_table(hits)),
owners AS (SELECT api_class AS name FROM found)
SELECT f.*
FROM (FROM found ANTI JOIN (SELECT archive_id, name AS api_class FROM classes_named('owners')) USING (archive_id, api_class)) f
JOIN archive_libraries client ON client.archive_id = f.archive_id
JOIN archive_libraries used ON used.archive_id = f.release_id
WHERE (client.library = used.library) IS NOT TRUE
