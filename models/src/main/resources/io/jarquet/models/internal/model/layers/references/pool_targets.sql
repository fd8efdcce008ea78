-- rows: Each pool entry, with the `named_index` by which an instruction uses it: its own, and with a `role` that of each of
--   the `dynamic_routes` to it.
-- about: class
-- needs: bootstrap_methods, bootstrap_arguments

SELECT class_id, coalesce(r.named_index, constant_index) AS named_index, constant_index, r.role,
    tag, text, owner, name, descriptor
FROM constants
LEFT JOIN (
    SELECT DISTINCT class_id, constant_index, unnest([dynamic_index, NULL]) AS named_index, unnest([role, NULL]) AS role
    FROM dynamic_routes
) r USING (class_id, constant_index)
