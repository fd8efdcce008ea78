-- name: graph_by_release(roots, names)
-- rows: The `graph_above` some names, as each archive `release_id` of a table shapes it: below that table's `owner`s, the
--   release answers for every name that it has. So each other class there gets a place for that release, beside its
--   `original_id`. The release's own places have its `release_id` too, and the rest have none.

WITH RECURSIVE
hierarchy AS MATERIALIZED (FROM graph_above(names, preferring([]))),
own AS MATERIALIZED (
    SELECT archive_id AS release_id, name, place_id
    FROM hierarchy
    WHERE ordinal = 0 AND is_own AND archive_id IN (SELECT release_id FROM query_table(roots))
),
links AS MATERIALIZED (SELECT DISTINCT name, parent_name FROM hierarchy),
below(release_id, name) AS (
    SELECT DISTINCT release_id, owner FROM query_table(roots)
    UNION
    SELECT b.release_id, l.name FROM below b JOIN links l ON l.parent_name = b.name
),
copies AS MATERIALIZED (
    SELECT release_id, place_id, -(1::BIGINT << 40) - row_number() OVER () AS copy_id
    FROM (FROM below ANTI JOIN own USING (release_id, name))
    JOIN (FROM hierarchy WHERE ordinal = 0) USING (name)
)
SELECT h.*, release_id, place_id AS original_id FROM hierarchy h LEFT JOIN own USING (place_id)
UNION ALL
SELECT h.* REPLACE (
        c.copy_id AS place_id, false AS is_own, false AS is_default, coalesce(o.place_id, p.copy_id, h.parent_id) AS parent_id),
    c.release_id, h.place_id
FROM copies c
JOIN hierarchy h ON h.place_id = c.place_id
LEFT JOIN own o ON o.release_id = c.release_id AND o.name = h.parent_name
LEFT JOIN copies p ON p.release_id = c.release_id AND p.place_id = h.parent_id
