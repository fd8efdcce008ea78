-- name: most-depended-on
-- question: On which libraries do most others depend?
-- counts: The libraries, and their releases, that have an archive and declare the dependency themselves or by a parent.
--   passed_on are the libraries whose users get it too: it is not optional, provided or for tests. from_other_groups are
--   those outside its own group. `jarquet deps --reverse` also finds who gets it through others.
-- section: Libraries
-- chart: bar libraries by library
-- limit: 25

CREATE TEMP TABLE edges AS
SELECT DISTINCT library, group_id, group_id || ':' || artifact_id AS dependent, version, dependency_version, scope, is_optional
FROM archive_dependencies
JOIN archives USING (archive_id);

SET VARIABLE remark = (
    SELECT format('Dependencies of unknown scope, which count as passed on: {:,} of {:,}. Archives without coordinates: {:,}.',
        count(*) FILTER (scope IS NULL), count(*), (SELECT count(*) FROM archives WHERE group_id IS NULL))
    FROM edges);

CREATE TEMP VIEW detail AS
SELECT library, dependent, version, dependency_version, scope, is_optional FROM edges ORDER BY ALL;

SELECT library, count(DISTINCT dependent) AS libraries,
    count(DISTINCT dependent) FILTER (is_passed_on(scope, is_optional)) AS passed_on,
    count(DISTINCT dependent) FILTER (group_id <> split_part(library, ':', 1)) AS from_other_groups,
    count(DISTINCT (dependent, version)) AS releases, count(DISTINCT dependency_version) AS versions_asked_for
FROM edges
GROUP BY library
ORDER BY libraries DESC, releases DESC, library;
