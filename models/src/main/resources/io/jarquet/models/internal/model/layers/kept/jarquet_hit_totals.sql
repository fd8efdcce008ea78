-- name: jarquet_hit_totals(hits)
-- rows: `describe_hits` of a table with a `class_id` for each site.

WITH
unnamed AS (SELECT class_id, '' AS what FROM query_table(hits)),
found AS (FROM jarquet_tallies('unnamed'))
FROM describe_hits('found')
