-- name: class_path_members(loaded, graph)
-- rows: Every field and method of the places of a `class_path_graph`. `member_id` is a `member_key`, or negative for a
--   member of the JDK.

WITH of_jdk AS (SELECT place_id, name AS owner FROM query_table(graph) WHERE ordinal = 0 AND class_id IS NULL)
SELECT member_key(class_id, method_index) AS member_id, class_id AS place_id, name, descriptor, access_flags
FROM methods_of(loaded)
UNION ALL
SELECT member_key(class_id, 65536 + field_index), class_id, name, descriptor, access_flags FROM fields_of(loaded)
UNION ALL
SELECT -row_number() OVER (), place_id, name, descriptor, access_flags
FROM jdk_facts_members
JOIN of_jdk USING (owner)
WHERE is_present
