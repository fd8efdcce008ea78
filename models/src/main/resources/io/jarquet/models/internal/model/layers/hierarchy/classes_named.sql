-- name: classes_named(names)
-- rows: The classes that have a `name` of a table, in each archive that holds them.

WITH
wanted AS (SELECT DISTINCT name FROM query_table(names)),
found AS (SELECT name, class_id FROM class_parents SEMI JOIN few('wanted') USING (name) WHERE ordinal = 0),
named AS MATERIALIZED (FROM few('found'))
SELECT name, class_id, archive_id FROM (FROM class_places SEMI JOIN named USING (class_id)) JOIN named USING (class_id)
