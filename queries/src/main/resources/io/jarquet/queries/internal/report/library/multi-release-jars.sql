-- name: multi-release-jars
-- question: Which jars have classes for particular Java releases, and does the JVM see them?
-- counts: Archives that are multi-release or have class entries in a folder of META-INF/versions. ignored counts the
--   entries that the JVM never uses, and ignored_because says why. too_new counts those whose class version is beyond
--   the release of their folder, which would fail to load them.
-- section: Versions

WITH
versioned AS (
    SELECT
        archive_id,
        array_to_string(
            list_transform(list_sort(list(DISTINCT (length(folder), folder))), lambda pair: pair[2]), ', ') AS releases,
        count(*) AS entries,
        count(v.release) AS used,
        count(v.release) FILTER (c.name = 'module-info') AS module_infos,
        count(*) FILTER (c.major_version - 44 > coalesce(v.release, TRY_CAST(folder AS INTEGER))) AS too_new,
        string_agg(DISTINCT ignored_because, '; ' ORDER BY ignored_because) AS ignored_because
    FROM versioned_entries v
    JOIN classes c USING (class_id)
    GROUP BY archive_id
),
with_header AS (
    SELECT archive_id FROM manifest_attributes WHERE section IS NULL AND lower(name) = 'multi-release'
)
SELECT
    path,
    CASE
        WHEN entries IS NULL THEN 'no versioned classes'
        WHEN archive_id NOT IN (FROM with_header) OR ignored_because = 'Multi-Release is not true' THEN 'not declared'
        WHEN used = 0 THEN 'ignored'
        WHEN used = module_infos THEN 'only module-info'
        ELSE 'in use'
    END AS status,
    releases,
    coalesce(entries, 0) AS versioned_entries,
    coalesce(too_new, 0) AS too_new,
    coalesce(entries - used, 0) AS ignored,
    ignored_because
FROM archives
LEFT JOIN versioned USING (archive_id)
WHERE is_multi_release OR entries IS NOT NULL
ORDER BY versioned_entries DESC, path, root;
