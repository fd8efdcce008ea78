-- name: jarquet_foreign(type_sites)
-- rows: Each site of a table (`class_id`, `type_name`) in each archive that holds its class but not that type.

WITH named AS (SELECT type_name AS name FROM query_table(type_sites))
SELECT s.*, h.archive_id
FROM query_table(type_sites) s
JOIN class_homes h USING (class_id)
ANTI JOIN classes_named('named') o ON o.archive_id = h.archive_id AND o.name = s.type_name
