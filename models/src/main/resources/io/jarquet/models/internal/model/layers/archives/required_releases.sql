-- rows: One row per archive that has classes, its own or in archives nested in it, with the Java release that their
--   `base_classes` need.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: major_version The highest class version; NULL if there are no base classes.
-- column: class_name A class that has it.
-- column: found_in The path of the nested archive that holds that class; NULL if the archive itself does.
-- column: needs_preview Whether any of the classes needs `--enable-preview`.

WITH RECURSIVE
-- Each archive with itself and all that is nested in it.
contents AS (
    SELECT archive_id AS holder_id, archive_id, path, true AS is_base FROM archives
    UNION ALL
    SELECT c.holder_id, a.archive_id, a.path,
        c.is_base AND NOT contains(a.path[length(c.path) + 1:], '/META-INF/versions/')
    FROM contents c
    JOIN archives a ON a.parent_archive_id = c.archive_id
),
forcing AS (
    SELECT holder_id, major_version, class_name,
        CASE WHEN archive_id <> holder_id THEN path END AS found_in,
        bool_or(is_preview) OVER (PARTITION BY holder_id) AS needs_preview
    FROM contents
    JOIN base_versions USING (archive_id)
    WHERE is_base
    QUALIFY row_number() OVER (
        PARTITION BY holder_id ORDER BY major_version DESC, is_preview DESC, found_in NULLS FIRST, class_name) = 1
)
SELECT holder_id AS archive_id, major_version, class_name, found_in, needs_preview
FROM (SELECT DISTINCT holder_id FROM contents JOIN archive_contents USING (archive_id) WHERE class_entries > 0)
LEFT JOIN forcing USING (holder_id)
