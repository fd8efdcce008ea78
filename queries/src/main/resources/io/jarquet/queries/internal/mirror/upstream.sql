-- The POMs of the libraries that lead to the wanted_libraries, with the dependencies among them.
WITH RECURSIVE
links AS MATERIALIZED (
    SELECT group_id, artifact_id, to_group_id, to_artifact_id
    FROM whole_pom_facts()
    WHERE kind = 'relocation' OR kind = 'dependency' AND is_passed_on(scope, is_optional)
    UNION
    SELECT to_group_id, to_artifact_id, group_id, artifact_id FROM whole_pom_facts() WHERE kind = 'relocation'
),
upstream AS (
    FROM wanted_libraries
    UNION
    SELECT l.group_id, l.artifact_id
    FROM links l
    JOIN upstream u ON u.group_id = l.to_group_id AND u.artifact_id = l.to_artifact_id
),
libraries AS MATERIALIZED (FROM few('upstream'))
FROM whole_pom_facts()
SEMI JOIN libraries USING (group_id, artifact_id)
WHERE kind IN ('pom', 'relocation')
    OR kind = 'dependency' AND to_group_id || ':' || to_artifact_id IN (SELECT group_id || ':' || artifact_id FROM libraries)
ORDER BY ordinal
