-- name: jarquet_starts(member_references)
-- rows: Each reference of a table (`class_id`, `owner`) in each archive, with the place that `look_up` gives its owner.

WITH
placed AS (SELECT r.*, archive_id, owner AS sought FROM query_table(member_references) r JOIN class_homes USING (class_id)),
hierarchy AS (FROM mirror_graph)
SELECT * EXCLUDE (sought, found_id), found_id AS start_id FROM look_up('placed', 'hierarchy')
