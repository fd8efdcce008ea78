-- name: visible_members(places)
-- rows: The public and protected members that some places of a `graph_above` declare.

WITH wanted AS MATERIALIZED (FROM few(places))
FROM (
    SELECT place_id, m.name, descriptor, m.access_flags FROM methods_of('wanted') m JOIN wanted USING (class_id)
    UNION ALL
    SELECT place_id, m.name, descriptor, m.access_flags FROM fields_of('wanted') m JOIN wanted USING (class_id)
    UNION ALL
    SELECT place_id, m.name, descriptor, m.access_flags
    FROM jdk_facts_members m
    JOIN (FROM wanted WHERE class_id IS NULL) w ON w.name = m.owner
    WHERE is_present)
WHERE access_flags & 5 <> 0 AND name <> '<clinit>'
