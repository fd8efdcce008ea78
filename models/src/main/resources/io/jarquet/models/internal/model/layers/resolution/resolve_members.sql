-- name: resolve_members(references_table, scope)
-- rows: Each reference of a table (`archive_id`, `owner`, `name`, `descriptor`) with the declaration that the JVM links it
--   to in a scope: `declared_in`, `declared_archive_id`, `declared_class_id` and `declared_flags`. They are NULL if there
--   is none, and `missing_class` then names a class on the way that might have it. `owner_flags` is NULL if the owner is
--   missing. An array has the members of `Object`.

WITH
asked AS MATERIALIZED (SELECT *, if(owner LIKE '[%', 'java/lang/Object', owner) AS sought FROM query_table(references_table)),
owners AS (SELECT sought AS name FROM asked),
hierarchy AS MATERIALIZED (FROM graph_above('owners', scope)),
places AS (FROM hierarchy WHERE ordinal = 0),
started AS MATERIALIZED (SELECT * RENAME (found_id AS start_id) FROM look_up('asked', 'hierarchy')),
declared AS (FROM declarations_in('hierarchy', 'asked')),
found AS MATERIALIZED (FROM search_members('started', 'hierarchy', 'declared'))
SELECT s.* EXCLUDE (sought, start_id), o.access_flags AS owner_flags, f.class_name AS declared_in,
    p.archive_id AS declared_archive_id, p.class_id AS declared_class_id, f.access_flags AS declared_flags, m.missing_class
FROM started s
JOIN places o ON o.place_id = s.start_id
LEFT JOIN (FROM found WHERE is_resolution) f USING (start_id, name, descriptor)
LEFT JOIN (
    SELECT start_id, name, descriptor, min(class_name) AS missing_class FROM found WHERE access_flags IS NULL GROUP BY ALL
) m USING (start_id, name, descriptor)
LEFT JOIN places p ON p.place_id = f.place_id
