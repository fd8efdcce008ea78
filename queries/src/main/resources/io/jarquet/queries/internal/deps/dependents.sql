-- The view meant has each release that brings in the library, whatever its version.
CREATE TEMP TABLE dependents AS FROM meant SEMI JOIN effective_poms USING (group_id, artifact_id, version);

SET VARIABLE remark = (
    SELECT concat_ws(' ',
        format('{:,} releases of {:,} libraries, {:,} of them directly.',
            count(DISTINCT (group_id, artifact_id, version)) FILTER (is_meant),
            count(DISTINCT (group_id, artifact_id)) FILTER (is_meant),
            count(DISTINCT (group_id, artifact_id, version)) FILTER (is_meant AND depth = 1)),
        'With another version: ' || nullif(count(*) FILTER (to_version IS NOT NULL AND NOT is_meant), 0) || '.',
        'With a version that is not known: ' || nullif(count(*) FILTER (to_version IS NULL), 0) || '.',
        (SELECT 'Have it as optional, provided or for tests, and do not pass it on: ' || nullif(count(*), 0) || '.'
        FROM dependencies
        WHERE dependency_group_id = getvariable('wanted_group') AND dependency_artifact_id = getvariable('wanted_artifact')
            AND NOT is_passed_on(scope, is_optional)),
        (SELECT 'Some releases have moved to ' || to_group_id || ':' || to_artifact_id || ', and count under that name.'
        FROM whole_pom_facts()
        WHERE kind = 'relocation' AND group_id = getvariable('wanted_group') AND artifact_id = getvariable('wanted_artifact')
            AND (to_group_id, to_artifact_id) <> (group_id, artifact_id)
        ORDER BY 1
        LIMIT 1),
        (FROM describe_dependency_gaps()))
    FROM dependents);

SELECT group_id, artifact_id, version, scope, depth, via, to_version AS resolved_version, to_classifier AS classifier
FROM dependents
WHERE is_meant
ORDER BY depth, group_id, artifact_id, version_key(version) DESC, version, classifier;
