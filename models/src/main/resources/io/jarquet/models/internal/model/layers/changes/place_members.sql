-- name: place_members(places)
-- rows: All that some places of a `graph_above` declare. Where the classes are few and lie together, and the members
--   that are sought are many, this reads less than `declarations_in`.

WITH wanted AS MATERIALIZED (FROM few(places))
SELECT place_id, m.name, descriptor, m.access_flags FROM methods_of('wanted') m JOIN wanted USING (class_id)
UNION ALL
SELECT place_id, m.name, descriptor, m.access_flags FROM fields_of('wanted') m JOIN wanted USING (class_id)
UNION ALL
SELECT place_id, m.name, descriptor, m.access_flags
FROM jdk_facts_members m
JOIN (FROM wanted WHERE class_id IS NULL) w ON w.name = m.owner
WHERE is_present
