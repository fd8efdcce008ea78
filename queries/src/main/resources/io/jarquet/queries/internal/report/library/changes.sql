-- name: changes
-- question: What did each scan add, replace and drop?
-- counts: Archives on disk, the last scan first. is_republished marks a release, not a snapshot, that now has other bytes
--   than when it was last seen, at this path or another. A damaged download that was replaced is marked too. The
--   checksums are the start of each SHA-256.
-- section: Corpus
-- param: change `added`, `changed`, `dropped`, `republished`, or * for all.

SET VARIABLE change = '*';

CREATE TEMP MACRO file_of(change) AS
    [change.group_id, change.artifact_id, change.version, change.classifier, regexp_extract(lower(change.path), '[^.]*$')]::VARCHAR;

CREATE TEMP TABLE events AS
WITH
logged AS (SELECT *, file_of(c) AS file FROM archive_changes c),
sightings AS (
    SELECT file_of(c) AS file, scan_id, coalesce(max(new_sha256), max(old_sha256)) AS seen_sha256
    FROM whole_archive_changes() c
    GROUP BY ALL
    HAVING seen_sha256 IS NOT NULL
)
SELECT l.*, coalesce(old_sha256, seen_sha256) AS last_sha256,
    coalesce(version NOT ILIKE '%SNAPSHOT' AND new_sha256 <> last_sha256, false) AS is_republished
FROM logged l
ASOF LEFT JOIN sightings s ON s.file = l.file AND s.scan_id < l.scan_id;

SET VARIABLE remark = (
    SELECT CASE WHEN trim(getvariable('change')) IN ('*', 'added', 'changed', 'dropped', 'republished')
        THEN format('{:,} added, {:,} changed and {:,} dropped. Published again with other bytes: {:,}.',
            count(*) FILTER (change = 'added'), count(*) FILTER (change = 'changed'), count(*) FILTER (change = 'dropped'),
            count(*) FILTER (is_republished))
        ELSE error('the parameter change takes added, changed, dropped, republished or *') END
    FROM events);

SELECT scan_id, scanned_at, change, is_republished, path,
    group_id || ':' || artifact_id || ':' || version || concat(':' || classifier) AS release,
    if(is_republished, last_sha256, old_sha256)[:12] AS old_checksum, new_sha256[:12] AS new_checksum
FROM events
WHERE trim(getvariable('change')) IN ('*', change, if(is_republished, 'republished', change))
ORDER BY scan_id DESC, is_republished DESC, path, root, change;
