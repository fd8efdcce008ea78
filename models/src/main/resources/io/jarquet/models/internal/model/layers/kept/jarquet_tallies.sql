-- name: jarquet_tallies(hits)
-- rows: A table with a `class_id` and a `what` for each site, as hits.

WITH found AS (
    SELECT archive_id, class_id, NULL AS kind, NULL AS owner, NULL AS name, NULL AS descriptor, what AS api, sites
    FROM (SELECT class_id, what, count(*) AS sites FROM query_table(hits) GROUP BY ALL)
    JOIN class_homes USING (class_id)
)
FROM with_origins('found')
