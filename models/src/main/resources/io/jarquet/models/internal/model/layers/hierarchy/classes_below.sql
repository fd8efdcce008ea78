-- name: classes_below(names)
-- rows: The `name`s of a table, and the classes that may be below one in some scope: any version of one name is taken to
--   be below any version of its parent. `class_id` is NULL for those names themselves and for the JDK's classes.
--   `Object` has no class below it here.

WITH RECURSIVE
below(name, class_id) AS (
    SELECT DISTINCT name, NULL::BIGINT FROM query_table(names)
    UNION
    SELECT c.name, c.class_id
    FROM (
        FROM class_children
        UNION ALL
        SELECT parent_name, name, NULL FROM jdk_facts_parents WHERE parent_name <> 'java/lang/Object'
    ) c
    SEMI JOIN below b ON b.name = c.parent_name
)
FROM few('below')
