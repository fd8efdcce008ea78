-- name: dynamic_types(pool)
-- rows: The classes in the descriptors of those `symbolic_references` for which the JVM loads them. It loads none for the
--   descriptor of a field or method.

SELECT DISTINCT class_id, constant_index, unnest(regexp_extract_all(descriptor, 'L([^;]+);', 1)) AS name
FROM query_table(pool)
WHERE tag IN ('MethodType', 'Dynamic', 'InvokeDynamic')
