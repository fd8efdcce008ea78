-- name: declarations_in(graph, members)
-- rows: What the places of a `graph_above` declare of the members (`name`, `descriptor`) of a table.

WITH
wanted AS (SELECT DISTINCT name, descriptor FROM query_table(members)),
sought AS MATERIALIZED (FROM few('wanted')),
all_places AS (SELECT place_id, class_id, name AS owner FROM query_table(graph) WHERE ordinal = 0 AND access_flags IS NOT NULL),
places AS MATERIALIZED (FROM few('all_places')),
of_jdk AS MATERIALIZED (
    SELECT place_id, owner, name, descriptor, access_flags
    FROM (FROM jdk_facts_members SEMI JOIN places USING (owner) SEMI JOIN sought USING (name) WHERE is_present)
    JOIN (FROM places WHERE class_id IS NULL) USING (owner)
)
SELECT place_id, name, descriptor, access_flags
FROM (FROM member_declarations_of('places') SEMI JOIN sought USING (name) SEMI JOIN sought USING (name, descriptor))
JOIN places USING (class_id)
UNION ALL
SELECT place_id, name, descriptor, access_flags FROM of_jdk SEMI JOIN sought USING (name, descriptor)
UNION ALL
SELECT place_id, name, s.descriptor, access_flags
FROM of_jdk j
JOIN sought s USING (name)
WHERE is_signature_polymorphic(owner, access_flags) AND s.descriptor LIKE '(%' AND s.descriptor <> j.descriptor
