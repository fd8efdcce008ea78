-- The archives of each of the wanted_files. One without an extension may have any.
WITH
chosen AS MATERIALIZED (
    SELECT place, archive_id, kind
    FROM wanted_files w
    JOIN whole_archives() a USING (group_id, artifact_id)
    LEFT JOIN library_versions v ON v.group_id = a.group_id AND v.artifact_id = a.artifact_id AND v.version = a.version
    WHERE a.classifier IS NOT DISTINCT FROM w.classifier AND (a.version = w.version OR takes_any_version)
        AND (extension IS NULL OR kind = extension OR extension IN ('jar', 'bundle') AND kind IN ('jar', 'aar'))
        AND NOT ends_with(lower(path), '.aar!/classes.jar')
    QUALIFY row_number() OVER (PARTITION BY place ORDER BY a.version = w.version DESC NULLS LAST, age,
        is_multi_release IS NULL, kind <> coalesce(extension, 'jar'), parent_archive_id IS NOT NULL, path DESC, root) = 1
)
SELECT place, coalesce(n.archive_id, c.archive_id)
FROM chosen c
LEFT JOIN whole_archives() n ON n.parent_archive_id = if(c.kind = 'aar', c.archive_id, NULL)
WHERE n.path IS NULL OR regexp_matches(n.path, '!/(classes|libs/[^/]+)\.jar$')
ORDER BY place, n.path
