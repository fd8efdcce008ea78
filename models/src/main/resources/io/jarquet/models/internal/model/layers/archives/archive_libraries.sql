-- rows: One row per archive, with the name under which rankings count it.
-- public: yes
-- selected: by archive_id
-- stored: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: library `group:artifact`; NULL for an archive without coordinates.
-- column: holder The library, or else the archive's path, after its root if another root has that path too.
-- column: family The same, but a nested archive without coordinates is named after the library that it is in, so that
--   versions of that library agree.

SELECT a.archive_id, a.group_id || ':' || a.artifact_id AS library,
    coalesce(library, if(is_ambiguous, rtrim(a.root, '/') || '/' || a.path, a.path)) AS holder,
    coalesce(library, top.group_id || ':' || top.artifact_id || a.path[length(top.path) + 1:], holder) AS family
FROM archives a
JOIN archives top ON top.archive_id = a.top_archive_id
LEFT JOIN (SELECT path, min(root) <> max(root) AS is_ambiguous FROM archives WHERE group_id IS NULL GROUP BY path) p
    ON p.path = a.path
