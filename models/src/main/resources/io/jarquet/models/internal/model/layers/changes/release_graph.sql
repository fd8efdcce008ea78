-- name: release_graph(own, members)
-- rows: The `graph_above` the public classes of a table of `own_classes`, and above the types in their signatures and
--   those of their `release_members`. The places that none of those archives can reach are left out.

WITH
texts AS (
    SELECT descriptor AS text FROM query_table(members)
    UNION SELECT signature FROM query_table(members)
    UNION SELECT signature FROM query_table(own)
),
named AS (
    SELECT name FROM query_table(own) WHERE is_visible
    UNION ALL SELECT unnest(regexp_extract_all(text, 'L([^;<:]+)[;<]', 1)) FROM texts
    UNION ALL SELECT unnest(string_split(thrown, chr(10))) FROM query_table(members)
),
hierarchy AS MATERIALIZED (FROM graph_above('named', preferring([])))
FROM hierarchy
WHERE archive_id IS NULL
    OR archive_id IN (SELECT archive_id FROM query_table(own) UNION ALL SELECT archive_id FROM hierarchy WHERE is_default)
