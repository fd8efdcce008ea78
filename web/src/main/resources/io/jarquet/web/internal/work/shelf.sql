-- What the explorer's pages say of each archive. It is worked out once for each commit.
CREATE SCHEMA explorer;

CREATE TABLE explorer.shelf AS
SELECT archive_id, parent_archive_id, parent_archive_id IS NOT NULL AS is_nested, holder, library, version, classifier,
    library || ':' || version AS release, age, preference, path, built_at::DATE::VARCHAR AS built, size_bytes, sha1, sha256,
    is_multi_release, java_release(major_version) AS java_release, class_entries AS classes, c.errors, coalesce(nested, 0) AS nested
FROM archives
JOIN archive_libraries USING (archive_id)
JOIN archive_preferences USING (archive_id)
JOIN archive_contents c USING (archive_id)
LEFT JOIN library_versions USING (group_id, artifact_id, version)
LEFT JOIN required_releases USING (archive_id)
LEFT JOIN (SELECT parent_archive_id AS archive_id, count(*) AS nested FROM archives GROUP BY ALL) USING (archive_id);
