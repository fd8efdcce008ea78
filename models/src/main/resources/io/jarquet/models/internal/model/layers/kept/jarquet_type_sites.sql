-- name: jarquet_type_sites(types)
-- rows: The sites of `uses_of_types`, in distinct classes.

WITH found AS (SELECT DISTINCT class_id, kind, owner, name, descriptor FROM uses_of_types(types))
SELECT class_id, owner AS type_name, name, descriptor, kind, method_index, field_index, pc FROM hit_sites('found')
