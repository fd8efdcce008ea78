-- name: class_target_hits(owners)
-- rows: The hits of a target without a member that do not go through its members, given its owners' `name`s: their uses,
--   and each class below one that does not itself name it as a `subtype`.

WITH
named AS MATERIALIZED (SELECT name, name AS type_name FROM query_table(owners)),
heirs AS (
    SELECT name FROM classes_below('named') WHERE class_id IS NOT NULL
    UNION ALL
    SELECT name FROM class_parents WHERE EXISTS (FROM named WHERE name = 'java/lang/Object')
),
hierarchy AS MATERIALIZED (FROM graph_above('heirs', preferring([]))),
tops AS MATERIALIZED (SELECT place_id, name FROM hierarchy SEMI JOIN named USING (name) WHERE ordinal = 0)
SELECT * EXCLUDE has_own_copy FROM uses_of_types('named')
UNION ALL BY NAME
SELECT DISTINCT g.archive_id, g.class_id, 'subtype' AS kind, t.name AS owner, t.name AS api, 1 AS sites
FROM descend('tops', 'hierarchy') d
JOIN tops t ON t.place_id = d.root_id
JOIN hierarchy g ON g.place_id = d.place_id AND g.ordinal = 0
WHERE NOT d.is_direct AND g.class_id IS NOT NULL
