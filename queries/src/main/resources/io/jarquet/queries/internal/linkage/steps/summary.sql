-- Says where a missing class is to be had and whether its user can do without, and groups the rows by their cause.
CREATE TEMP TABLE absent AS
SELECT DISTINCT archive_id, target AS name FROM findings WHERE problem = 'missing_class' AND is_reached;

CREATE TEMP TABLE suppliers AS
SELECT name, group_id, artifact_id, min(class_entries) AS size
FROM classes_named('absent')
JOIN archives USING (archive_id)
JOIN archive_contents USING (archive_id)
WHERE group_id IS NOT NULL
GROUP BY ALL;

CREATE TEMP TABLE excuses AS
WITH
declared AS MATERIALIZED (
    SELECT archive_id, group_id, artifact_id,
        CASE WHEN is_optional THEN 'optional' WHEN scope IN ('provided', 'system') THEN 'provided' END AS excuse
    FROM (
        SELECT archive_id, to_group_id AS group_id, to_artifact_id AS artifact_id, scope, is_optional
        FROM pom_facts
        JOIN chosen USING (group_id, artifact_id, version)
        WHERE kind = 'dependency'
        UNION
        -- A jar that is nested or copied has only the POM inside it.
        SELECT archive_id, group_id, artifact_id, scope, is_optional FROM pom_dependencies_of('absent'))
    WHERE scope <> 'test' OR (scope IS NULL AND is_optional)
),
imports AS (
    SELECT archive_id, unnest(regexp_extract_all(value, '(?:[^,"]|"[^"]*")+')) AS clause
    FROM manifest_attributes_of('absent')
    WHERE section IS NULL AND lower(name) = 'import-package'
),
-- A library that is there, in a version that lacks the class, is no longer a matter of choice.
outdated AS (
    SELECT archive_id, name FROM absent SEMI JOIN (FROM suppliers SEMI JOIN chosen USING (group_id, artifact_id)) USING (name)
),
-- A manifest names only packages, so a library is taken to be there if another archive has the package or the one above.
nearby AS (
    SELECT a.archive_id, name
    FROM (SELECT *, unnest([package_of(name), package_of(package_of(name))]) AS package FROM absent) a
    JOIN (SELECT DISTINCT archive_id, package FROM loaded) o ON o.package = a.package AND o.archive_id <> a.archive_id
    WHERE o.package <> ''
),
optional_packages AS (
    SELECT archive_id, replace(trim(unnest(string_split(clause, ';'))), '.', '/') AS package
    FROM imports
    WHERE regexp_matches(clause, 'resolution\s*:=\s*"?optional')
)
SELECT archive_id, name, min(excuse) AS excuse
FROM (
    SELECT archive_id, name, excuse FROM absent JOIN suppliers USING (name)
    JOIN declared USING (archive_id, group_id, artifact_id)
    UNION ALL
    -- The dataset may lack an optional library. Its packages mostly start with its group.
    SELECT archive_id, name, excuse
    FROM (FROM absent ANTI JOIN suppliers USING (name))
    JOIN (FROM declared ANTI JOIN chosen USING (group_id, artifact_id) WHERE excuse IS NOT NULL) USING (archive_id)
    WHERE starts_with(name, replace(group_id, '.', '/') || '/') AND NOT contains(name, '/shaded/')
    UNION ALL
    SELECT archive_id, name, 'optional' FROM (SELECT *, package_of(name) AS package FROM absent)
    SEMI JOIN optional_packages USING (archive_id, package)
    ANTI JOIN nearby USING (archive_id, name))
ANTI JOIN outdated USING (archive_id, name)
GROUP BY ALL
-- What the POM requires is required, whatever the manifest says.
HAVING NOT bool_or(excuse IS NULL);

CREATE TEMP TABLE problems AS
WITH
-- Of the libraries that have a class, one that is on the class path in another version says most, and then the smallest.
hints AS (
    SELECT name, min_by(coalesce('is not in ' || file_name || ', but in another version', 'is in ' || group_id || ':' || artifact_id),
        (file_name IS NULL, size, group_id, artifact_id, file_name)) AS hint
    FROM suppliers
    LEFT JOIN chosen USING (group_id, artifact_id)
    GROUP BY name
),
neighbours AS (
    SELECT package, min_by(file_name, c.position) AS neighbour FROM loaded JOIN chosen c USING (archive_id) GROUP BY package
)
SELECT problem, path, class_name, target, CASE
        WHEN problem <> 'missing_class' THEN detail
        WHEN j.name IS NOT NULL THEN 'left the JDK after Java ' || j.last_release || coalesce(', and ' || hint, '')
        ELSE coalesce(hint, 'is not in ' || neighbour || ', which has its package', 'is in no library of the dataset')
    END AS detail,
    nullif(concat_ws(', ', CASE WHEN problem = 'missing_class' THEN excuse END,
        CASE WHEN is_guarded THEN 'guarded' END), '') AS mark,
    method, position,
    -- Classes of no known library go together if their packages start alike: org/slf4j/, scala/.
    if(problem = 'missing_class', coalesce(hint, regexp_extract(target,
        '^(?:(?:org/apache|com/google|com/sun|\w{1,3}|javax|jakarta)/)?\w*/')), cause) AS cause
FROM (FROM findings WHERE is_reached AND problem <> 'unknown') f
JOIN chosen USING (archive_id)
LEFT JOIN hints h ON h.name = target
LEFT JOIN excuses e ON e.archive_id = f.archive_id AND e.name = target
LEFT JOIN neighbours n ON n.package = package_of(target)
LEFT JOIN (SELECT name, last_release FROM jdk_classes WHERE NOT is_present) j ON j.name = target;

SET VARIABLE remark = concat_ws(' ',
    (SELECT format('Linked {:,} classes of {:,} archives.', (SELECT count(*) FROM loaded), count(*)) FROM chosen),
    getvariable('about_class_path'),
    (SELECT format('Problems: {:,} in {:,} classes, of which {:,} are marked and {:,} are duplicates.', count(*),
        count(DISTINCT class_name),
        count(mark), count(*) FILTER (problem = 'duplicate_class')) FROM problems),
    (SELECT format('Left out as not reachable: {:,}.', count(*) FILTER (NOT is_reached AND problem <> 'unknown'))
        FROM findings HAVING getvariable('is_reachable')),
    (SELECT format('Not judged, for want of a supertype or of a class that could not be read: {:,} members and classes that are used,'
        || ' and the inherited methods of {:,} classes.', count(*) FILTER (problem = 'unknown'),
        (SELECT count(*) FROM places WHERE NOT is_complete AND archive_id IS NOT NULL)) FROM findings));

CREATE TEMP VIEW detail AS
SELECT problem, path, class_name, target, detail, mark, method
FROM problems
ORDER BY mark IS NOT NULL, problem = 'duplicate_class', position, problem, target, class_name;

WITH causes AS (
    SELECT problem, path, mark, position, count(DISTINCT class_name) AS classes, count(DISTINCT target) AS targets,
        min({target: target, class_name: class_name, detail: detail}) AS example,
        list_sort(list(DISTINCT target))[2:4] AS others
    FROM problems
    GROUP BY problem, path, mark, position, cause
)
SELECT problem, path, example.class_name AS class_name, example.target AS target,
    example.detail || if(targets <= 1, '', '; likewise '
        || array_to_string(short_names, ', ') || if(targets > 4, ' and ' || (targets - 4) || ' more', '')) AS detail,
    mark, classes
FROM (SELECT *, [regexp_extract(split_part(other, '(', 1), '#.*|[^/#]*$') FOR other IN others] AS short_names FROM causes)
ORDER BY mark IS NOT NULL, problem = 'duplicate_class', position, problem, target, class_name, detail, mark;
