-- name: undeclared-dependencies
-- question: Which libraries does a library's bytecode use without declaring them?
-- counts: Libraries of the corpus with a class that the archive's own code names, and that neither the archive, the JDK nor
--   any version of a declared dependency has. Test scope declares nothing. Most come with a declared dependency, which is
--   via in the detail. Only archives whose effective POM is whole are judged. A library that no declared dependency leads
--   to counts only if the corpus has classes of them all, since one that it lacks may hold the class.
-- section: Libraries
-- chart: bar undeclared by library

CREATE TEMP TABLE hosts AS
SELECT archive_id, path, group_id || ':' || artifact_id AS host, p.packaging IS NOT NULL AND problem IS NULL AS is_judged
FROM archives
SEMI JOIN (FROM archive_contents WHERE class_entries > 0) USING (archive_id)
LEFT JOIN effective_poms p USING (group_id, artifact_id, version)
WHERE classifier IS NULL;

CREATE TEMP TABLE all_dependencies AS FROM whole_archive_dependencies() WHERE scope IS DISTINCT FROM 'test';

CREATE TEMP TABLE declared AS FROM all_dependencies SEMI JOIN (FROM hosts WHERE is_judged) USING (archive_id);

CREATE TEMP TABLE copies AS SELECT archive_id, class_id FROM whole_embedded_classes() WHERE kind <> 'nested';

CREATE TEMP TABLE named AS
WITH
judged AS MATERIALIZED (FROM class_homes SEMI JOIN (FROM hosts WHERE is_judged) USING (archive_id)),
mentions AS (
    SELECT DISTINCT archive_id, type_name AS name
    FROM type_references
    JOIN (FROM judged ANTI JOIN copies USING (archive_id, class_id)) USING (class_id)
    WHERE type_name NOT LIKE 'java/%'
)
FROM mentions
ANTI JOIN (SELECT archive_id, name FROM judged JOIN classes USING (class_id)) USING (archive_id, name)
ANTI JOIN jdk_classes USING (name);

CREATE TEMP TABLE holders AS
SELECT name, library, bool_and(c.archive_id IS NOT NULL OR classifier IS NOT NULL) AS has_only_a_copy
FROM (SELECT class_id, name FROM whole_classes() SEMI JOIN named USING (name))
JOIN whole_class_homes() USING (class_id)
JOIN (SELECT archive_id, group_id || ':' || artifact_id AS library, classifier FROM whole_archives()) USING (archive_id)
LEFT JOIN copies c USING (archive_id, class_id)
WHERE library IS NOT NULL
GROUP BY ALL;

CREATE TEMP TABLE leads AS
WITH candidates AS MATERIALIZED (FROM named JOIN holders USING (name))
SELECT archive_id, name, library
FROM candidates
ANTI JOIN (FROM candidates SEMI JOIN declared USING (archive_id, library)) USING (archive_id, name)
ANTI JOIN (SELECT archive_id, host AS library FROM hosts) USING (archive_id, library)
WHERE NOT has_only_a_copy;

CREATE TEMP TABLE findings AS
WITH RECURSIVE
edges AS MATERIALIZED (
    SELECT DISTINCT group_id || ':' || artifact_id AS via, library
    FROM all_dependencies
    JOIN whole_archives() USING (archive_id)
    WHERE is_passed_on(scope, is_optional)
),
routes AS (
    FROM edges SEMI JOIN leads USING (library)
    UNION
    SELECT e.via, r.library FROM routes r JOIN edges e ON e.library = r.via
),
reached AS (
    SELECT archive_id, r.library, min(via) AS via
    FROM (FROM declared SEMI JOIN leads USING (archive_id)) d
    JOIN routes r ON r.via = d.library
    GROUP BY ALL
),
-- Of the libraries that have a class, take one that the archive gets, and then the one that has most of what it names.
chosen AS (
    FROM (SELECT *, count(*) OVER (PARTITION BY archive_id, library) AS covered FROM leads)
    LEFT JOIN reached USING (archive_id, library)
    QUALIFY row_number() OVER (PARTITION BY archive_id, name ORDER BY via IS NULL, covered DESC, library) = 1
)
SELECT host, archive_id, path, library AS dependency, via, count(*) AS classes, min(name) AS class_name,
    via IS NOT NULL OR archive_id NOT IN (SELECT archive_id FROM declared WHERE has_classes AND provider_ids IS NULL) AS is_sure
FROM chosen
JOIN hosts USING (archive_id)
GROUP BY ALL;

SET VARIABLE remark = (
    SELECT format('Not judged: {:,} of {:,} archives, whose POM is missing or not whole, and {:,} libraries in the others.',
        count(*) FILTER (NOT is_judged), count(*), (SELECT count(*) FROM findings WHERE NOT is_sure))
    FROM hosts);

CREATE TEMP VIEW detail AS SELECT path, dependency, via, classes, class_name FROM findings WHERE is_sure ORDER BY ALL;

SELECT host AS library, count(DISTINCT dependency) AS undeclared, count(DISTINCT archive_id) AS archives,
    array_to_string(list_sort(list(DISTINCT dependency)), ', ') AS dependencies
FROM findings
WHERE is_sure
GROUP BY host
ORDER BY undeclared DESC, library;
