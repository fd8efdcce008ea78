-- rows: `pool_sites`, counted. Each pool entry has a row without a `role` for the instructions that name it, even if
--   none does, and one for each role that it has in `dynamic_routes`.
-- about: class

SELECT *, NULL::VARCHAR AS role FROM pool_counts
UNION ALL
SELECT class_id, constant_index, tag, text, owner, name, descriptor, r.sites, r.role
FROM constants
JOIN routed_counts r USING (class_id, constant_index)
WHERE tag IN ('MethodHandle', 'Class', 'String')
