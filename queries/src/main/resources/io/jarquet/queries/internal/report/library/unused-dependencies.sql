-- name: unused-dependencies
-- question: Which declared dependencies does a library's bytecode never mention?
-- counts: Dependencies of which the archive names no class, in its bytecode, a string, a service file or its manifest,
--   requires no module or bundle, and embeds nothing. Each classifier is a dependency of its own, and a relocation is
--   followed. The classes are those of the declared version, or of all versions if the corpus lacks it; if it has none,
--   the dependency is not judged. These are leads, not proof: a dependency may be loaded by a configuration file or as a
--   service, pin a version, or give only inlined constants, source annotations or the supertype of a class that is used.
--   Test and runtime scopes are left out, but where a missing parent POM may set the scope it is unknown, and is often
--   test. In the detail, class_name is one class of the dependency.
-- section: Libraries
-- chart: bar unused by library

CREATE TEMP TABLE declared AS
SELECT DISTINCT archive_id, library, concat(library, ':' || classifier) AS dependency, coalesce(scope, 'unknown') AS scope,
    has_version, provider_ids, dense_rank() OVER (ORDER BY provider_ids) AS offer
FROM archive_dependencies
SEMI JOIN (FROM archives WHERE classifier IS NULL) USING (archive_id)
SEMI JOIN (FROM class_homes ANTI JOIN (FROM classes WHERE name = 'module-info') USING (class_id)) USING (archive_id)
WHERE has_classes AND coalesce(scope, 'compile') IN ('compile', 'provided', 'system');

CREATE TEMP TABLE providers AS
SELECT offer, unnest(provider_ids) AS archive_id FROM (SELECT DISTINCT offer, provider_ids FROM declared);

-- There are millions of mentions, so names and packages are numbered.
CREATE TEMP TABLE offered AS
WITH
held AS MATERIALIZED (SELECT DISTINCT offer, class_id FROM providers JOIN whole_class_homes() USING (archive_id)),
numbered AS (
    SELECT class_id, min(class_id) OVER (PARTITION BY c.package) AS package, min(class_id) OVER (PARTITION BY c.name) AS name,
        c.name AS class_name
    FROM whole_classes() c
    SEMI JOIN held USING (class_id)
    WHERE c.name <> 'module-info'
)
SELECT * EXCLUDE class_id FROM held JOIN numbered USING (class_id);

CREATE TEMP TABLE mentioned AS
WITH
known AS MATERIALIZED (SELECT DISTINCT class_name, name, package FROM offered),
in_classes AS (
    SELECT class_id, type_name AS class_name FROM type_references WHERE type_name NOT LIKE 'java/%'
    UNION ALL
    SELECT class_id, replace(text, '.', '/') FROM string_references
),
in_archives AS (
    SELECT archive_id, replace(unnest([service, provider]), '.', '/') AS class_name FROM services
    UNION ALL
    -- Main-Class, Premain-Class, Bundle-Activator and the like.
    SELECT archive_id, replace(trim(value), '.', '/') FROM manifest_attributes WHERE section IS NULL
)
SELECT archive_id, name, package
FROM (SELECT class_id, name, package FROM in_classes JOIN known USING (class_name))
JOIN class_homes USING (class_id)
UNION
SELECT archive_id, name, package FROM in_archives JOIN known USING (class_name);

-- Meeting by package first keeps a class that many libraries hold from multiplying its mentions.
CREATE TEMP TABLE near AS
SELECT archive_id, offer, name
FROM declared
JOIN (SELECT DISTINCT offer, package FROM offered) USING (offer)
JOIN mentioned USING (archive_id, package);

CREATE TEMP TABLE verdicts AS
WITH
links AS MATERIALIZED (FROM whole_module_links()),
provided_modules AS (SELECT DISTINCT offer, system, name FROM providers JOIN links USING (archive_id) WHERE link = 'is'),
used AS (
    SELECT archive_id, offer FROM near SEMI JOIN offered USING (offer, name)
    UNION
    SELECT archive_id, offer
    FROM (FROM declared JOIN provided_modules USING (offer))
    SEMI JOIN (FROM links WHERE link = 'requires') USING (archive_id, system, name)
    UNION
    SELECT archive_id, offer
    FROM declared
    SEMI JOIN (SELECT archive_id, group_id || ':' || artifact_id AS library FROM components WHERE how = 'embeds')
        USING (archive_id, library)
)
SELECT a.group_id || ':' || a.artifact_id AS library, archive_id, a.path, dependency, scope, class_name, has_version,
    class_name IS NOT NULL AND used.archive_id IS NULL AS is_unused
FROM declared
LEFT JOIN (SELECT offer, min(class_name) AS class_name FROM offered GROUP BY ALL) USING (offer)
LEFT JOIN used USING (archive_id, offer)
JOIN archives a USING (archive_id);

SET VARIABLE remark = (
    SELECT format('Of {:,} dependencies of {:,} archives, {:,} are unused ({:,} of those judged by other versions),'
        || ' and {:,} could not be judged.', count(*), count(DISTINCT archive_id), count(*) FILTER (is_unused),
        count(*) FILTER (is_unused AND NOT has_version), count(*) FILTER (class_name IS NULL))
    FROM verdicts);

CREATE TEMP VIEW detail AS
SELECT DISTINCT path, dependency, scope, class_name FROM verdicts WHERE is_unused ORDER BY ALL;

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
