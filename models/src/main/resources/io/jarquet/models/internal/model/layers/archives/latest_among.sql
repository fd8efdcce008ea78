-- name: latest_among(candidates)
-- rows: The rows of a table like `archives` that have their library's latest version in that table, or no coordinates.

SELECT c.*
FROM query_table(candidates) c
LEFT JOIN library_versions USING (group_id, artifact_id, version)
QUALIFY age IS NULL OR age = min(age) OVER (PARTITION BY c.group_id, c.artifact_id)
