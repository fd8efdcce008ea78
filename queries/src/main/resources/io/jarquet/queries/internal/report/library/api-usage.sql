-- name: api-usage
-- question: Which parts of a library's API do other libraries use, and which does none?
-- counts: The public classes of one release and their public and protected members, with the distinct classes, archives
--   and libraries that refer to or override each. A use through a subclass counts for the class that declares the
--   member. A bridge or other synthetic member is listed if it is used.
--   Users are matched by name, whichever version they were built for. Reflection and inlined constants leave no
--   trace, so a zero is no proof. If only one library is selected, its users are sought in the whole corpus.
-- section: Libraries
-- param: library GROUP:ARTIFACT for its latest version, or GROUP:ARTIFACT:VERSION, which may be a range for the latest
--   in it. The default is the selected library that most POMs depend on.

SET VARIABLE library = '';

CREATE TEMP TABLE chosen AS
WITH dependents AS (SELECT group_id, artifact_id, count(*) AS poms FROM pom_dependencies GROUP BY ALL)
SELECT archive_id, group_id || ':' || artifact_id || ':' || version AS release
FROM whole_archives()
SEMI JOIN (FROM whole_archive_contents() WHERE class_entries > 0) USING (archive_id)
JOIN library_versions USING (group_id, artifact_id, version)
LEFT JOIN dependents USING (group_id, artifact_id)
WHERE trim(getvariable('library')) = group_id || ':' || artifact_id
    OR CASE WHEN starts_with(trim(getvariable('library')), group_id || ':' || artifact_id || ':')
        THEN version_in(version, split_part(getvariable('library'), ':', 3)) END
    OR getvariable('library') = '' AND archive_id IN (SELECT archive_id FROM archives)
ORDER BY poms DESC NULLS LAST, group_id || ':' || artifact_id, classifier NULLS FIRST, age, path, root
LIMIT 1;

SET VARIABLE archive = (
    SELECT CASE WHEN count(*) = 0 AND getvariable('library') <> ''
        THEN error('no archive with classes has the coordinates ' || getvariable('library'))
        ELSE min(archive_id) END
    FROM chosen);

CREATE TEMP TABLE api AS FROM archive_api(getvariable('archive'));

CREATE TEMP TABLE hits AS
SELECT DISTINCT api_class, api_member, api_descriptor, how, archive_id, class_id, library
FROM whole_api_users(getvariable('archive'), 'api')
JOIN whole_archive_libraries() USING (archive_id)
WHERE archive_id IN (SELECT archive_id FROM archives)
    OR (SELECT count(DISTINCT (group_id, artifact_id)) = 1 FROM archives WHERE parent_archive_id IS NULL);

SET VARIABLE remark = trim(describe_missing() || (
    SELECT if(count(*) = 0, '', format(' Users that have no coordinates, and so count as no library: {:,}.', count(DISTINCT archive_id)))
    FROM hits
    WHERE library IS NULL));

CREATE TEMP VIEW detail AS
SELECT DISTINCT api_class, java_member(api_member, api_descriptor) AS member, how, path, c.name AS class_name
FROM hits
JOIN whole_archives() USING (archive_id)
JOIN whole_classes() c USING (class_id)
ORDER BY api_class, member NULLS FIRST, how, path, class_name;

SELECT (SELECT release FROM chosen) AS library, a.owner AS api_class, java_member(a.name, a.descriptor) AS member,
    count(DISTINCT h.library) AS libraries, count(DISTINCT archive_id) AS archives, count(DISTINCT class_id) AS classes
FROM api a
LEFT JOIN hits h
    ON h.api_class = a.owner AND api_member IS NOT DISTINCT FROM a.name AND api_descriptor IS NOT DISTINCT FROM a.descriptor
GROUP BY a.owner, a.name, a.descriptor
HAVING count(class_id) > 0 OR NOT bool_and(has_flag(a.access_flags, 'synthetic'))
ORDER BY libraries DESC, classes DESC, a.owner, a.name NULLS FIRST, a.descriptor;
