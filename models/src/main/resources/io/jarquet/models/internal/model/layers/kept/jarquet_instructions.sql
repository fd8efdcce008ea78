-- name: jarquet_instructions(chosen)
-- rows: The `pool_sites` of the constants of a table (`class_id`, `constant_index`).

SELECT class_id, constant_index, method_index, pc, kind
FROM pool_sites_of(chosen)
SEMI JOIN query_table(chosen) USING (class_id, constant_index)
