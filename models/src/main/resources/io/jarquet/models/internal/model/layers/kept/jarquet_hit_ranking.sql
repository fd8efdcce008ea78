-- name: jarquet_hit_ranking(hits)
-- rows: `rank_libraries` of a table with a `class_id` and a `what` for each site.

WITH found AS (FROM jarquet_tallies(hits))
SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('found')
