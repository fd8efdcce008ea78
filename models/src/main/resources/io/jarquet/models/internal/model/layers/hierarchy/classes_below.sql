-- name: classes_below(names)
-- rows: The `name`s of a table, and the classes that may be below one in some scope: any version of one name is taken to
--   be below any version of its parent. `class_id` is NULL for those names themselves and for the JDK's classes.
--   `Object` has no class below it here.

WITH RECURSIVE
tops AS MATERIALIZED (SELECT DISTINCT name FROM query_table(names)),
of_jdk AS MATERIALIZED (
    SELECT text_key(parent_name) AS parent_key, text_key(name) AS key, name FROM jdk_facts_parents WHERE parent_name <> 'java/lang/Object'
),
keys(parent_key) AS (
    SELECT text_key(name) FROM tops
    UNION
    SELECT key
    FROM (SELECT parent_key, key FROM class_children UNION ALL SELECT parent_key, key FROM of_jdk)
    SEMI JOIN keys USING (parent_key)
),
reached AS MATERIALIZED (FROM few('keys')),
below AS (
    SELECT name, NULL::BIGINT AS class_id FROM tops
    UNION
    SELECT name, NULL FROM of_jdk SEMI JOIN reached USING (parent_key)
    UNION
    SELECT name, class_id FROM class_children SEMI JOIN reached USING (parent_key)
)
FROM few('below')
