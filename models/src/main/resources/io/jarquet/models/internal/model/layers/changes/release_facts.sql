-- name: release_facts(releases)
-- rows: For the archives of a table, the `name` of the `module`, of each package that is an `export` to all, and of each
--   class that is `unread`.

WITH
candidates AS MATERIALIZED (
    SELECT archive_id, class_id, name, release, entry_index
    FROM entries_of(releases)
    WHERE class_id IS NULL OR ends_with(name, 'module-info.class')
),
first_descriptors AS (
    SELECT archive_id, first(class_id ORDER BY release NULLS FIRST, entry_index) AS class_id
    FROM candidates
    WHERE regexp_full_match(name, '(classes/|META-INF/versions/\d+/)?module-info\.class')
    GROUP BY archive_id
),
descriptors AS MATERIALIZED (FROM few('first_descriptors'))
SELECT archive_id, 'module' AS fact, name FROM optional_modules_of('descriptors') JOIN descriptors USING (class_id)
UNION ALL
SELECT archive_id, 'export', name
FROM optional_module_directives_of('descriptors')
ANTI JOIN optional_module_targets_of('descriptors') USING (class_id, directive_index)
JOIN descriptors USING (class_id)
WHERE kind = 'exports'
UNION ALL
SELECT archive_id, 'unread', regexp_replace(name[:-7], '^(WEB-INF/|BOOT-INF/)?classes/', '')
FROM candidates
WHERE class_id IS NULL AND is_base_entry(name)
