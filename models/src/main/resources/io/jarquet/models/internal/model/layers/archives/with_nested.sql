-- name: with_nested(chosen)
-- rows: The `archive_id`s of a table, and those of all the archives that are nested in them.

WITH RECURSIVE kept AS (
    SELECT archive_id FROM query_table(chosen)
    UNION
    SELECT a.archive_id FROM archives a JOIN kept k ON a.parent_archive_id = k.archive_id
)
FROM kept
