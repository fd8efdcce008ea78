-- rows: The order in which archives answer for a class that the asking archive lacks: those of a library before those
--   without coordinates, the later version, the one without a classifier, and the one that was built last.
-- stored: by archive_id

SELECT archive_id, row_number() OVER (
    ORDER BY artifact_id IS NULL, age, classifier IS NOT NULL, built_at DESC NULLS LAST, path, root) AS preference
FROM archives
LEFT JOIN library_versions USING (group_id, artifact_id, version)
