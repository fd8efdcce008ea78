-- name: java_requirements(pairs)
-- rows: The Java release that the archives `old_id` and `new_id` of a table need.

WITH needed AS MATERIALIZED (SELECT archive_id, java_release(major_version) AS release FROM required_releases)
SELECT old_id, new_id, coalesce(o.release, 'unknown') AS old_release, coalesce(n.release, 'unknown') AS new_release
FROM query_table(pairs)
LEFT JOIN needed o ON o.archive_id = old_id
LEFT JOIN needed n ON n.archive_id = new_id
