-- name: graph_above(names, scope)
-- rows: The hierarchy of the `name`s of a table in a scope (see `preferring`): every place that has such a
--   name or may be above one, with a row for each of its parents, as in `class_parents`. A class of the JDK has a
--   negative `place_id`. So does one that is missing, whose `access_flags` are NULL. `is_own` marks the place that the
--   name means to its own archive, and `is_default` the one that it means to the others.

WITH RECURSIVE
above(name) AS (
    SELECT DISTINCT name FROM query_table(names)
    UNION
    SELECT parent_name
    FROM (SELECT name, parent_name FROM class_parents UNION ALL SELECT name, parent_name FROM jdk_facts_parents)
    SEMI JOIN above USING (name)
    WHERE parent_name IS NOT NULL
),
reached AS MATERIALIZED (FROM few('above')),
declared AS MATERIALIZED (FROM class_parents SEMI JOIN reached USING (name)),
declared_ids AS (SELECT class_id FROM declared WHERE ordinal = 0),
known AS MATERIALIZED (
    SELECT place_id, archive_id, class_id, name, access_flags, ordinal, parent_name, precedence,
        list_position(scope['archive_ids'], archive_id) AS position
    FROM (FROM class_places SEMI JOIN few('declared_ids') USING (class_id))
    JOIN declared USING (class_id)
    UNION ALL
    SELECT place_id, NULL, NULL, name, access_flags, ordinal, parent_name, 0, 2147483647
    FROM jdk_facts_parents
    SEMI JOIN reached USING (name)
),
heads AS NOT MATERIALIZED (SELECT place_id, archive_id, name, precedence, position FROM known WHERE ordinal = 0),
-- An archive seldom has two classes of one name, so only those are sorted.
twins AS (SELECT hash(archive_id, name) AS key FROM heads GROUP BY key HAVING count(*) > 1),
shadowed AS (
    SELECT place_id
    FROM heads
    SEMI JOIN twins ON key = hash(archive_id, name)
    QUALIFY row_number() OVER (PARTITION BY archive_id, name ORDER BY precedence, place_id) > 1
),
defaults AS MATERIALIZED (
    SELECT name, min_by(place_id, (position, precedence = 2147483647, preference, precedence, place_id)) AS place_id
    FROM heads
    LEFT JOIN archive_preferences USING (archive_id)
    GROUP BY name
),
edges AS MATERIALIZED (
    SELECT place_id, archive_id, class_id, name, access_flags, place_id NOT IN (FROM shadowed) AS is_own,
        place_id IN (SELECT place_id FROM defaults) AS is_default, ordinal, parent_name AS sought
    FROM known
    UNION ALL
    SELECT -4294967296 - row_number() OVER (), NULL, NULL, name, NULL, false, true, 0, NULL
    FROM reached
    ANTI JOIN defaults USING (name)
)
SELECT * RENAME (sought AS parent_name, found_id AS parent_id) FROM look_up('edges', 'edges')
