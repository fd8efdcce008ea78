-- name: describe_dependency_gaps()
-- rows: One row, with a sentence on the places in the whole corpus where a chain of dependencies cannot be followed; NULL if
--   there are none.
-- public: yes
WITH
described AS MATERIALIZED (SELECT group_id, artifact_id, version, problem FROM pom_facts WHERE kind = 'pom'),
passed_on AS MATERIALIZED (
    SELECT to_group_id AS group_id, to_artifact_id AS artifact_id, to_version AS version
    FROM pom_facts
    WHERE kind = 'relocation' OR kind = 'dependency' AND is_passed_on(scope, is_optional) AND scope IS DISTINCT FROM 'system'
),
undescribed AS (
    FROM (
        FROM passed_on WHERE version[1] NOT IN ('[', '(')
        UNION
        SELECT group_id, artifact_id, version FROM archives WHERE version IS NOT NULL AND parent_archive_id IS NULL)
    ANTI JOIN described USING (group_id, artifact_id, version)
),
gaps AS (
    SELECT (SELECT count(*) FROM undescribed) AS missing, (SELECT count(problem) FROM described) AS partial,
        (SELECT count(*) FROM passed_on WHERE version IS NULL) AS unresolved
)
SELECT CASE WHEN missing + partial + unresolved > 0 THEN format(
    'Chains cannot be followed through {:,} missing POMs, {:,} that are not whole, and {:,} dependencies without a version.',
    missing, partial, unresolved) END AS sentence
FROM gaps
