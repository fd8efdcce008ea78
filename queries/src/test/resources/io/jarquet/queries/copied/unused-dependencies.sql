-- name: unused-dependencies
-- question: Which declared dependencies does a library's bytecode never mention?
-- counts: Dependencies of which the archive names no class, in its bytecode, a string or a service file, and embeds
--   none. These are leads, not proof: a dependency may be loaded by a configuration file or as a service, pin a version,
--   or give only inlined constants, source annotations or the supertype of a class that is used. Test and runtime scopes
--   are left out, but where a parent POM may set the scope it is unknown, and is often test. A dependency that the
--   corpus has no classes of is not judged. In the detail, class_name is one class of the dependency.
-- section: Libraries
-- chart: bar unused by library
-- page: no

CREATE TEMP TABLE declared AS
SELECT DISTINCT archive_id, d.group_id || ':' || d.artifact_id AS dependency, coalesce(d.classifier, '') AS classifier,
    coalesce(scope, 'unknown') AS scope
FROM pom_dependencies d
SEMI JOIN (SELECT archive_id FROM class_occurrences WHERE classifier IS NULL AND class_name <> 'module-info') USING (archive_id)
WHERE type IN ('jar', 'bundle', 'ejb') AND coalesce(scope, 'compile') IN ('compile', 'provided', 'system');

-- The classes of any version of each dependency.
CREATE TEMP TABLE offered AS
SELECT DISTINCT dependency, classifier, package, c.name
FROM (
    SELECT archive_id, group_id || ':' || artifact_id AS dependency, coalesce(classifier, '') AS classifier
    FROM jarquet_whole_archives()
)
SEMI JOIN declared USING (dependency, classifier)
JOIN jarquet_whole_entries() USING (archive_id)
JOIN jarquet_whole_classes() c USING (class_id)
WHERE c.name <> 'module-info';

CREATE TEMP TABLE mentioned AS
WITH names AS (
    SELECT class_id, type_name AS name FROM type_uses WHERE type_name NOT LIKE 'java/%'
    UNION ALL
    SELECT class_id, replace(text, '.', '/') FROM constants WHERE tag = 'String'
)
SELECT DISTINCT archive_id, name, regexp_extract(name, '(.*)/', 1) AS package
FROM (
    SELECT archive_id, n.name FROM (FROM names SEMI JOIN offered USING (name)) n JOIN entries USING (class_id)
    UNION ALL
    SELECT archive_id, replace(unnest([service, provider]), '.', '/') FROM services
);

-- Meeting by package first keeps a class that many libraries hold from multiplying its mentions.
CREATE TEMP TABLE near AS
SELECT archive_id, dependency, classifier, name
FROM declared
JOIN (SELECT DISTINCT dependency, classifier, package FROM offered) USING (dependency, classifier)
JOIN mentioned USING (archive_id, package);

CREATE TEMP TABLE verdicts AS
WITH used AS (
    SELECT archive_id, dependency FROM near SEMI JOIN offered USING (dependency, classifier, name)
    UNION
    SELECT archive_id, library FROM jarquet_embeddings()
)
SELECT a.group_id || ':' || a.artifact_id AS library, archive_id, a.path, dependency, scope, class_name,
    class_name IS NOT NULL AND used.archive_id IS NULL AS is_unused
FROM declared
LEFT JOIN (SELECT dependency, classifier, min(name) AS class_name FROM offered GROUP BY ALL) USING (dependency, classifier)
LEFT JOIN used USING (archive_id, dependency)
JOIN archives a USING (archive_id);

CREATE TEMP VIEW detail AS
SELECT path, dependency, scope, class_name FROM verdicts WHERE is_unused ORDER BY ALL;

SELECT library,
    count(DISTINCT dependency) FILTER (is_unused AND scope <> 'unknown') AS unused,
    count(DISTINCT dependency) FILTER (is_unused AND scope = 'unknown') AS unused_of_unknown_scope,
    count(DISTINCT dependency) FILTER (class_name IS NULL) AS not_judged,
    count(DISTINCT dependency) AS declared,
    count(DISTINCT archive_id) FILTER (is_unused) AS archives,
    array_to_string(list_sort(list(DISTINCT dependency) FILTER (is_unused)), ', ') AS dependencies
FROM verdicts
GROUP BY library
HAVING bool_or(is_unused)
ORDER BY unused DESC, unused_of_unknown_scope DESC, library;
