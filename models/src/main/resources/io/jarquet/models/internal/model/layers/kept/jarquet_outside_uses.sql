-- name: jarquet_outside_uses(used_archive)
-- rows: The `api_users` of all of an archive's API.

WITH offered AS (FROM archive_api(used_archive))
SELECT DISTINCT archive_id, a.root, a.path, a.group_id || ':' || a.artifact_id AS library, class_id, c.name AS class_name,
    api_class AS owner, api_member AS name, api_descriptor AS descriptor, how
FROM whole_api_users(used_archive, 'offered')
JOIN whole_archives() a USING (archive_id)
JOIN whole_classes() c USING (class_id)
