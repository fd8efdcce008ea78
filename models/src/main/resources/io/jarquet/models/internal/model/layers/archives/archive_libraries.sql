-- rows: One row per archive, with the name under which rankings count it.
-- public: yes
-- selected: by archive_id
-- stored: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: library `group:artifact`; NULL for an archive without coordinates.
-- column: holder The library, or else the archive's path, after its root if another root has that path too.

SELECT archive_id, group_id || ':' || artifact_id AS library,
    coalesce(library, if(path IN (
        SELECT path FROM archives WHERE group_id IS NULL GROUP BY path HAVING min(root) <> max(root)
    ), rtrim(root, '/') || '/' || path, path)) AS holder
FROM archives
