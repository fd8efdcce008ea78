-- name: link_references(pool, graph, members)
-- rows: What `symbolic_references` resolve to in a `class_path_graph`: the place `owner_id` and, unless the `tag` is `Class`,
--   one of the `class_path_members` with its place (`declared_id`) and flags. Where there is none, `is_unknown` says that
--   a missing class might have it. A descriptor has a row for each of its `dynamic_types`.

WITH
places AS MATERIALIZED (SELECT place_id AS owner_id, name AS owner FROM query_table(graph) WHERE ordinal = 0),
-- Most references name the class that declares the member, and need no search. With an inner join, DuckDB would
-- expect fewer of them than there are members, and hold them in memory.
direct AS MATERIALIZED (
    SELECT class_id, constant_index, tag, owner_id, member_id, m.place_id AS declared_id, m.access_flags,
        CASE WHEN member_id IS NULL THEN p.name END AS name, CASE WHEN member_id IS NULL THEN p.descriptor END AS descriptor
    FROM query_table(pool) p
    LEFT JOIN places USING (owner)
    LEFT JOIN query_table(members) m ON m.place_id = owner_id AND m.name = p.name AND m.descriptor = p.descriptor
),
asked AS MATERIALIZED (
    SELECT DISTINCT owner_id AS start_id, name, descriptor FROM direct WHERE member_id IS NULL AND tag LIKE '%ref'
),
declared AS MATERIALIZED (
    FROM query_table(members) SEMI JOIN few('asked') USING (name, descriptor)
    UNION ALL
    SELECT member_id, place_id, name, a.descriptor, access_flags
    FROM (FROM query_table(members) WHERE member_id < 0)
    JOIN places ON owner_id = place_id
    JOIN (SELECT *, start_id AS place_id FROM asked) a USING (place_id, name)
    WHERE is_signature_polymorphic(owner, access_flags)
),
signatures AS (SELECT place_id, name, descriptor, access_flags FROM declared),
found AS (
    SELECT start_id AS owner_id, name, descriptor, bool_or(f.access_flags IS NULL) AS is_unknown,
        min_by({member_id: member_id, place_id: place_id, access_flags: f.access_flags}, class_name)
            FILTER (is_resolution) AS member
    FROM search_members('asked', graph, 'signatures') f
    LEFT JOIN declared USING (place_id, name, descriptor)
    GROUP BY ALL
)
SELECT class_id, constant_index, tag, owner_id, member_id, declared_id, access_flags, false AS is_unknown
FROM direct
WHERE member_id IS NOT NULL OR (tag = 'Class' AND owner_id IS NOT NULL)
UNION ALL
SELECT class_id, constant_index, tag, owner_id, member['member_id'], member['place_id'], member['access_flags'],
    member IS NULL AND coalesce(is_unknown, false)
FROM (FROM direct WHERE member_id IS NULL AND tag LIKE '%ref')
LEFT JOIN found USING (owner_id, name, descriptor)
UNION ALL
SELECT class_id, constant_index, 'Class', owner_id, NULL, NULL, NULL, false FROM dynamic_types(pool) JOIN places ON owner = name
