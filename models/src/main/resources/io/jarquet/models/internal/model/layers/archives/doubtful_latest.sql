-- name: doubtful_latest(candidates, kept)
-- rows: What a reader should know of `latest_among`, given the `archive_id`s that were kept. The `doubt` is `emptied` for a
--   library that has classes, but none in those, and `dated` for one with both dates and numbers as versions.

WITH
with_classes AS (
    SELECT unnest([archive_id, parent_archive_id, top_archive_id]) AS archive_id
    FROM archives
    SEMI JOIN (FROM archive_contents WHERE class_entries > 0) USING (archive_id)
),
libraries AS (
    SELECT group_id || ':' || artifact_id AS library, version, age, is_date, archive_id IN (FROM with_classes) AS has_classes,
        archive_id IN (SELECT archive_id FROM query_table(kept)) AS is_kept
    FROM query_table(candidates)
    JOIN library_versions USING (group_id, artifact_id, version)
)
SELECT 'emptied' AS doubt, library FROM libraries WHERE has_classes GROUP BY library HAVING NOT bool_or(is_kept)
UNION ALL
SELECT 'dated', library || ' ' || min_by(version, age) || ' over ' || if(min_by(is_date, age),
    min_by(version, age) FILTER (NOT is_date), min_by(version, age) FILTER (is_date))
FROM libraries
GROUP BY library
HAVING bool_or(is_date) AND NOT bool_and(is_date)
ORDER BY ALL
