-- name: class_path_graph(loaded, names)
-- rows: The scope of a class path, in the form of a `graph_above`: the classes that a `class_path` loads, the `name`s of a
--   table, and all above them. A name means one place to every class, and a loaded class's place is its `class_id`.

WITH RECURSIVE
own AS MATERIALIZED (
    SELECT class_id AS place_id, archive_id, class_id, name, access_flags, 0 AS ordinal, super_name AS parent_name
    FROM query_table(loaded)
    UNION ALL
    SELECT class_id, archive_id, class_id, c.name, access_flags, i.ordinal + 1, i.name
    FROM interfaces_of(loaded) i
    JOIN query_table(loaded) c USING (class_id)
),
of_jdk AS MATERIALIZED (FROM jdk_facts_parents),
outside(name) AS (
    FROM (SELECT name FROM query_table(names) UNION SELECT parent_name FROM own UNION SELECT 'java/lang/Object')
    ANTI JOIN query_table(loaded) USING (name)
    WHERE name IS NOT NULL
    UNION
    SELECT parent_name FROM of_jdk SEMI JOIN outside USING (name) WHERE parent_name IS NOT NULL
),
edges AS MATERIALIZED (
    FROM own
    UNION ALL
    SELECT coalesce(place_id, -4294967296 - row_number() OVER ()), NULL, NULL, name, access_flags, coalesce(ordinal, 0),
        parent_name
    FROM few('outside')
    LEFT JOIN of_jdk USING (name)
)
SELECT e.*, p.place_id AS parent_id FROM edges e LEFT JOIN (FROM edges WHERE ordinal = 0) p ON p.name = e.parent_name
