-- name: class_path(chosen)
-- rows: The classes that a class loader can find in the archives of a table (`archive_id`, `position`), one for each
--   archive and name. `is_loaded` marks the one that the name means: the JDK answers for every name in one of its
--   packages (`jdk_module`), and otherwise the archive with the lowest `position` does.

WITH
listed AS MATERIALIZED (
    SELECT archive_id, position, kind, is_multi_release
    FROM (SELECT archive_id, min(position) AS position FROM query_table(chosen) GROUP BY archive_id)
    JOIN archives USING (archive_id)
),
files AS MATERIALIZED (
    SELECT archive_id, entry_index, class_id, rtrim(name, '/') AS entry_name,
        CASE WHEN is_multi_release AND release BETWEEN 8 AND (SELECT release FROM jdk_release) THEN release END AS version
    FROM entries_of('listed')
    JOIN listed USING (archive_id)
    WHERE class_id IS NOT NULL
),
file_ids AS (SELECT class_id FROM files),
few_ids AS (FROM few('file_ids')),
-- A loader asks for the entry that has the class's name, in a folder that it knows.
findable AS (
    SELECT archive_id, position, class_id, c.name, package, c.access_flags, super_name, nest_host, major_version, minor_version
    FROM (SELECT *, left(entry_name, -length(c.name || '.class')) AS folder FROM files
        JOIN classes_of('few_ids') c USING (class_id)) c
    JOIN listed USING (archive_id)
    WHERE c.name <> 'module-info' AND entry_name = folder || c.name || '.class' AND CASE
        WHEN version IS NOT NULL THEN folder = 'META-INF/versions/' || version || '/'
        WHEN kind = 'directory' THEN is_base_entry(entry_name) AND (folder = '' OR ends_with(folder, '/'))
        ELSE folder IN ('', 'BOOT-INF/classes/', 'WEB-INF/classes/') OR (kind = 'jmod' AND folder = 'classes/')
    END
    -- Of two entries with one name, the JDK's zip reader finds the later.
    QUALIFY row_number() OVER (PARTITION BY archive_id, c.name ORDER BY version DESC NULLS LAST, folder, entry_index DESC) = 1
)
SELECT f.*, p.module AS jdk_module,
    jdk_module IS NULL AND row_number() OVER (PARTITION BY f.name ORDER BY position, archive_id) = 1 AS is_loaded
FROM findable f
LEFT JOIN (FROM jdk_facts_packages WHERE is_present) p ON p.name = f.package
