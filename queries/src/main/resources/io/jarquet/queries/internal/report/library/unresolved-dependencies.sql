-- name: unresolved-dependencies
-- question: Why are the versions of some dependencies not known?
-- counts: Dependencies of effective POMs whose version or coordinates are not settled, and releases whose POM is not whole,
--   by reason. Most reasons name a parent or BOM that the corpus lacks: scan it, and its children are mended.
-- section: Libraries
-- chart: bar dependencies by reason
-- limit: 25

CREATE TEMP TABLE gaps AS
SELECT group_id || ':' || artifact_id || ':' || version AS release, unresolved_reason AS reason,
    dependency_group_id || ':' || dependency_artifact_id AS dependency
FROM dependencies
WHERE unresolved_reason IS NOT NULL
UNION ALL
SELECT group_id || ':' || artifact_id || ':' || version, problem, NULL FROM effective_poms WHERE problem IS NOT NULL;

SET VARIABLE remark = (
    SELECT format('Unresolved: {:,} of {:,} dependencies ({:.1f}%). Archives without a POM: {:,}.',
        count(unresolved_reason), count(*), 100 * count(unresolved_reason) / greatest(count(*), 1),
        (SELECT count(*) FROM archives ANTI JOIN effective_poms USING (group_id, artifact_id, version)))
    FROM dependencies);

CREATE TEMP VIEW detail AS SELECT release, dependency, reason FROM gaps ORDER BY ALL;

SELECT reason, count(dependency) AS dependencies, count(DISTINCT release) AS releases, min(release) AS example
FROM gaps
GROUP BY reason
ORDER BY dependencies DESC, releases DESC, reason;
