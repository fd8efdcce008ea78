-- name: offered_members(members, graph, declarations)
-- rows: The members of a table (`owner`, `name`, `descriptor`) that their owner has in any version, with `access_flags`. A
--   class may have been built for any version, so a member that was removed counts. So does one that the owner inherits,
--   or might inherit from a missing class; then `is_declared` is false. A missing owner is taken to declare it.

WITH RECURSIVE
places AS MATERIALIZED (SELECT place_id, name AS holder, access_flags AS flags FROM query_table(graph) WHERE ordinal = 0),
wanted AS MATERIALIZED (
    FROM query_table(members) m SEMI JOIN places p ON p.holder = m.owner
),
had AS MATERIALIZED (
    SELECT holder, name, descriptor, access_flags, has_flag(flags, 'interface') AS is_of_interface
    FROM query_table(declarations)
    JOIN places USING (place_id)
    UNION
    SELECT owner, name, descriptor, access_flags, false
    FROM jdk_facts_members
    SEMI JOIN wanted USING (name, descriptor)
    WHERE NOT is_present
),
-- Any version in which it is more visible counts. Private (2) is the least so, and public (1) the most.
declared AS MATERIALIZED (
    SELECT owner, name, descriptor, max_by(access_flags, (access_flags & 2 = 0, access_flags & 5 <> 0, -access_flags)) AS access_flags
    FROM wanted
    JOIN (SELECT * RENAME (holder AS owner) FROM had) USING (owner, name, descriptor)
    GROUP BY ALL
),
lineage AS (
    SELECT owner, name, descriptor, owner AS holder FROM wanted ANTI JOIN declared USING (owner, name, descriptor)
    UNION
    SELECT l.owner, l.name, l.descriptor, g.parent_name FROM lineage l JOIN query_table(graph) g ON g.name = l.holder
)
SELECT *, true AS is_declared FROM declared
UNION ALL
SELECT owner, name, descriptor, coalesce(min(h.access_flags), 1025), bool_or(is_missing AND holder = owner) IS TRUE
FROM lineage
LEFT JOIN had h USING (holder, name, descriptor)
LEFT JOIN (SELECT holder, true AS is_missing FROM places WHERE flags IS NULL) USING (holder)
WHERE is_missing OR (h.access_flags & 2 = 0 AND NOT (is_of_interface AND descriptor LIKE '(%' AND h.access_flags & 8 <> 0))
GROUP BY ALL
