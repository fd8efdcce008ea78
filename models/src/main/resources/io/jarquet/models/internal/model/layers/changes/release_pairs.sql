-- rows: Each release of a library in the corpus with the one before it there, in the order of `library_versions`. A
--   release is an archive with classes and without a classifier. Snapshots are none.
-- held: yes

WITH releases AS (
    SELECT archive_id, group_id || ':' || artifact_id AS library, version, -age AS position
    FROM archives
    JOIN library_versions USING (group_id, artifact_id, version)
    SEMI JOIN (FROM archive_contents WHERE class_entries > 0) USING (archive_id)
    WHERE classifier IS NULL AND version NOT ILIKE '%SNAPSHOT'
    QUALIFY row_number() OVER (PARTITION BY library, version ORDER BY parent_archive_id IS NOT NULL, path, root) = 1
)
SELECT library, lag(version) OVER versions AS old_version, version AS new_version, lag(archive_id) OVER versions AS old_id,
    archive_id AS new_id, position
FROM releases
WINDOW versions AS (PARTITION BY library ORDER BY position)
QUALIFY old_id IS NOT NULL
