-- The sections of the release in the variables g, a and v. Each row has a name, a text, and the release that it names.
CREATE TEMP MACRO is_asked(t) AS
    t.group_id = getvariable('g') AND t.artifact_id = getvariable('a') AND t.version = getvariable('v');

CREATE TEMP TABLE facts AS FROM pom_facts f WHERE is_asked(f);

-- A copy inside another archive stands in only if there is no file on disk.
CREATE TEMP TABLE files AS
FROM archives a
WHERE is_asked(a)
QUALIFY rank() OVER (ORDER BY parent_archive_id IS NOT NULL) = 1
    AND row_number() OVER (PARTITION BY sha256 ORDER BY parent_archive_id IS NOT NULL, path, root) = 1;

CREATE TEMP VIEW pom_lines AS
SELECT name, text, to_group_id AS group_id, to_artifact_id AS artifact_id, to_version AS version
FROM (
    SELECT 1 AS place, 'Packaging' AS name, type AS text FROM facts WHERE kind = 'pom'
    UNION ALL BY NAME
    SELECT 2 AS place, if(kind = 'parent', 'Parent', 'Moved to') AS name,
        to_group_id || ':' || to_artifact_id || ':' || to_version AS text, to_group_id, to_artifact_id, to_version
    FROM facts
    WHERE kind IN ('parent', 'relocation')
    UNION ALL BY NAME
    SELECT 3 AS place, ordinal, 'Licence' AS name, concat_ws(', ', f.name, url,
        'from ' || nullif(to_group_id || ':' || to_artifact_id || ':' || to_version, group_id || ':' || artifact_id || ':' || version)) AS text
    FROM facts f
    WHERE kind = 'license'
    UNION ALL BY NAME
    SELECT 3 AS place, 'Licence' AS name, if(count(*) = 0 OR count(problem) FILTER (kind = 'pom') > 0, 'unknown', 'none stated') AS text
    FROM facts
    HAVING count(*) FILTER (kind = 'license') = 0
    UNION ALL BY NAME
    SELECT 4 AS place, 'Problem' AS name, if(count(*) = 0, 'the dataset has no POM of it', min(problem)) AS text
    FROM facts
    WHERE kind = 'pom'
    HAVING text IS NOT NULL)
ORDER BY place, ordinal, name;

CREATE TEMP VIEW file_lines AS
SELECT line[1] AS name, line[2] AS text, NULL::VARCHAR AS group_id, NULL::VARCHAR AS artifact_id, NULL::VARCHAR AS version
FROM (FROM files LEFT JOIN archive_contents USING (archive_id) LEFT JOIN required_releases USING (archive_id)),
    unnest([
        ['Path', path],
        ['Content', concat_ws(', ', format('{:,} bytes', size_bytes), format('{:,} classes', class_entries),
            'built ' || built_at::DATE, CASE WHEN is_multi_release THEN 'multi-release' END,
            nullif(errors, 0) || ' in the table errors')],
        ['Needs', 'Java ' || java_release(major_version) || if(needs_preview, ' with --enable-preview', '')],
        ['SHA-1', sha1],
        ['SHA-256', sha256]
    ]) WITH ORDINALITY AS lines(line, number)
WHERE line[2] IS NOT NULL
ORDER BY classifier NULLS FIRST, path, root, number;

CREATE TEMP VIEW component_lines AS
SELECT DISTINCT concat(c.group_id, ':', c.artifact_id, ':', coalesce(c.version, '?')) AS name,
    concat_ws(', ', c.kind, CASE version_from WHEN 'guess' THEN 'the version is a guess' ELSE 'version from ' || version_from END,
        'in ' || found_in[length(path) + 3:], 'in the classifier ' || classifier) AS text,
    c.group_id, c.artifact_id, c.version
FROM components c
JOIN files USING (archive_id)
WHERE how = 'embeds'
ORDER BY ALL;

CREATE TEMP VIEW version_lines AS
SELECT version AS name,
    concat_ws(', ', CASE WHEN age = 1 THEN 'the latest' WHEN age IS NULL THEN 'only a POM' END, 'built ' || built_at::DATE) AS text,
    group_id, artifact_id, version
FROM known_releases
LEFT JOIN library_versions USING (group_id, artifact_id, version)
LEFT JOIN (SELECT group_id, artifact_id, version, max(built_at) AS built_at FROM archives GROUP BY ALL)
    USING (group_id, artifact_id, version)
WHERE group_id = getvariable('g') AND artifact_id = getvariable('a') AND version <> getvariable('v')
ORDER BY version_key(version) DESC, version;
