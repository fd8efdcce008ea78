-- name: api-usage
-- question: Which parts of a library's API do other libraries use, and which does none?
-- counts: The public classes of one release and their public and protected members, with the distinct classes, archives
--   and libraries that refer to or override each. A use through a subclass counts for the class that declares the
--   member. Users are matched by name, whichever version they were built for. Reflection and inlined constants leave no
--   trace, so a zero is no proof. If only one library is selected, its users are sought in the whole corpus.
-- section: Libraries
-- param: library GROUP:ARTIFACT for its latest version, or GROUP:ARTIFACT:VERSION. The default is the selected library
--   that most POMs depend on.
-- page: no

SET VARIABLE library = '';

CREATE TEMP TABLE chosen AS
WITH
with_classes AS (
    SELECT *, group_id || ':' || artifact_id AS library
    FROM jarquet_whole_archives()
    SEMI JOIN (FROM jarquet_whole_entries() WHERE class_id IS NOT NULL) USING (archive_id)
    WHERE group_id IS NOT NULL
),
dependents AS (
    SELECT group_id, artifact_id, count(*) AS poms FROM pom_dependencies GROUP BY ALL
)
SELECT archive_id, library || ':' || version AS release
FROM with_classes
LEFT JOIN dependents USING (group_id, artifact_id)
WHERE trim(getvariable('library')) IN (library, library || ':' || version)
    OR getvariable('library') = '' AND archive_id IN (SELECT archive_id FROM archives)
ORDER BY poms DESC NULLS LAST, library, classifier NULLS FIRST, version ILIKE '%SNAPSHOT', version_key(version) DESC,
    path, root
LIMIT 1;

SET VARIABLE archive = (
    SELECT CASE WHEN count(*) = 0 AND getvariable('library') <> ''
        THEN error('no archive with classes has the coordinates ' || getvariable('library'))
        ELSE min(archive_id) END
    FROM chosen);

CREATE TEMP TABLE own_classes AS
SELECT class_id, c.name, super_name, access_flags
FROM jarquet_whole_entries()
JOIN jarquet_whole_classes() c USING (class_id)
WHERE archive_id = getvariable('archive') AND release IS NULL
QUALIFY row_number() OVER (PARTITION BY c.name ORDER BY entry_index) = 1;

CREATE TEMP TABLE own_members AS
SELECT c.name AS api_class, m.name, m.descriptor, m.access_flags
FROM own_classes c
JOIN (
    SELECT class_id, name, descriptor, access_flags FROM jarquet_whole_methods()
    UNION ALL SELECT class_id, name, descriptor, access_flags FROM jarquet_whole_fields()
) m USING (class_id);

-- A superclass is one step away and an interface a thousand, since the JVM looks at all superclasses first.
CREATE TEMP TABLE ancestors AS
WITH RECURSIVE
edges AS (
    SELECT name, super_name AS parent, 1 AS steps FROM own_classes
    UNION ALL
    SELECT c.name, i.name, 1000 FROM own_classes c JOIN jarquet_whole_interfaces() i USING (class_id)
),
above(owner, api_class, distance) USING KEY (owner, api_class) AS (
    SELECT name, name, 0 FROM own_classes
    UNION ALL
    SELECT a.owner, e.parent, min(a.distance + e.steps)
    FROM above a
    JOIN edges e ON e.name = a.api_class
    ANTI JOIN recurring.above seen ON seen.owner = a.owner AND seen.api_class = e.parent
    GROUP BY ALL
)
FROM above;

CREATE TEMP TABLE api AS
WITH
visible AS (
    SELECT name FROM own_classes WHERE has_flag(access_flags, 'public') AND NOT has_flag(access_flags, 'synthetic')
)
SELECT name AS api_class, NULL AS name, NULL AS descriptor FROM visible
UNION
SELECT api_class, name, descriptor
FROM own_members
WHERE api_class IN (SELECT api_class FROM ancestors WHERE owner IN (FROM visible))
    AND (has_flag(access_flags, 'public') OR has_flag(access_flags, 'protected'))
    AND NOT has_flag(access_flags, 'synthetic')
    AND (name <> '<init>' OR api_class IN (FROM visible));

CREATE TEMP TABLE hits AS
WITH
outside AS MATERIALIZED (
    FROM jarquet_outside_uses(getvariable('archive'))
    WHERE archive_id IN (SELECT archive_id FROM archives)
        OR (SELECT count(DISTINCT (group_id, artifact_id)) = 1 FROM archives WHERE parent_archive_id IS NULL)
),
resolved AS (
    SELECT owner, name, descriptor, first(api_class ORDER BY distance, api_class) AS api_class
    FROM (SELECT DISTINCT owner, name, descriptor FROM outside)
    JOIN ancestors USING (owner)
    SEMI JOIN api USING (api_class, name, descriptor)
    GROUP BY ALL
)
FROM outside JOIN resolved USING (owner, name, descriptor)
UNION ALL BY NAME
SELECT *, owner AS api_class FROM outside WHERE name IS NULL AND owner IN (SELECT api_class FROM api WHERE name IS NULL);

CREATE TEMP VIEW detail AS
SELECT DISTINCT api_class, java_member(name, descriptor) AS member, how, path, class_name
FROM hits
ORDER BY api_class, member NULLS FIRST, how, path, class_name;

SELECT (SELECT release FROM chosen) AS library, a.api_class, java_member(a.name, a.descriptor) AS member,
    count(DISTINCT h.library) AS libraries, count(DISTINCT archive_id) AS archives, count(DISTINCT class_id) AS classes
FROM api a
LEFT JOIN hits h
    ON h.api_class = a.api_class AND h.name IS NOT DISTINCT FROM a.name AND h.descriptor IS NOT DISTINCT FROM a.descriptor
GROUP BY a.api_class, a.name, a.descriptor
ORDER BY libraries DESC, classes DESC, a.api_class, a.name NULLS FIRST, a.descriptor;
