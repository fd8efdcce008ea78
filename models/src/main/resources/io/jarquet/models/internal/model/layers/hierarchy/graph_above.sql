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
places AS MATERIALIZED (
    SELECT place_id, archive_id, name, 0 AS ordinal,
        row_number() OVER (PARTITION BY archive_id, hash(name) ORDER BY precedence, place_id) = 1 AS is_own,
        row_number() OVER (PARTITION BY hash(name)
            ORDER BY position NULLS LAST, precedence = 2147483647, preference, precedence, place_id) = 1 AS is_default
    FROM known
    LEFT JOIN archive_preferences USING (archive_id)
    WHERE ordinal = 0
    UNION ALL
    SELECT -4294967296 - row_number() OVER (), NULL, name, 0, false, true FROM reached ANTI JOIN known USING (name)
),
edges AS (
    SELECT place_id, p.archive_id, k.class_id, p.name, k.access_flags, is_own, is_default,
        coalesce(k.ordinal, 0) AS ordinal, k.parent_name AS sought
    FROM places p
    LEFT JOIN known k USING (place_id)
)
SELECT * RENAME (sought AS parent_name, found_id AS parent_id) FROM look_up('edges', 'places')
