-- The lines for the rows of the view answer.
SELECT concat(group_id, ':', artifact_id, ':', coalesce(version, '?'), ':' || classifier) AS name,
    concat_ws('; ', scope, problem) AS text, group_id, artifact_id, version
FROM answer
WHERE depth = 1
