-- The lines for the rows of the view answer.
SELECT group_id || ':' || artifact_id || ':' || version AS name, coalesce('via ' || via, 'directly') AS text, group_id,
    artifact_id, version
FROM answer
