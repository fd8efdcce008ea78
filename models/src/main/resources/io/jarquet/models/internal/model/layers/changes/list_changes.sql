-- name: list_changes(requirements, changes, hits)
-- rows: The rows of `diff`, after their `new_id` and `place`, from tables of `java_requirements`, `change_columns` and
--   `change_hits`.

WITH
per_user AS (
    SELECT new_id, place, holder, count(DISTINCT class_name) AS classes, bool_or(breaks_binary OR breaks_source) AS is_broken
    FROM query_table(hits)
    JOIN archive_libraries USING (archive_id)
    GROUP BY ALL
),
per_change AS (
    SELECT new_id, place, count(*) AS users, count(*) FILTER (is_broken) AS broken_users,
        array_to_string(list(holder ORDER BY is_broken DESC, classes DESC, holder)[:3], ', ') AS used_by
    FROM per_user
    GROUP BY ALL
),
searched AS (SELECT DISTINCT new_id, place, 0 AS nobody FROM query_table(changes) WHERE role IN ('used', 'abstract'))
SELECT new_id, place, change, kind, class_name, java_member(name, descriptor) AS member,
    nullif(concat_ws('; ', 'now ' || java_member(name, new_descriptor), note), '') AS note,
    coalesce(users, nobody) AS users, used_by, breaks_binary, breaks_source, is_internal,
    coalesce(broken_users, nobody) AS broken_users
FROM (FROM query_table(changes) WHERE role = 'change')
LEFT JOIN per_change USING (new_id, place)
LEFT JOIN searched USING (new_id, place)
UNION ALL BY NAME
SELECT new_id, 0 AS place, 'changed' AS change, 'release' AS kind, 'Java ' || old_release || ' -> ' || new_release AS note,
    false AS breaks_binary, false AS breaks_source, false AS is_internal
FROM query_table(requirements)
WHERE old_release <> new_release
