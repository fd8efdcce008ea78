-- rows: Each instruction with each pool entry that it uses, by naming it or through `dynamic_routes`. `kind` is the
--   `kind_of_use` if the entry is a member.
-- about: class
-- needs: bootstrap_methods, bootstrap_arguments

WITH targets AS (
    SELECT class_id, coalesce(r.named_index, constant_index) AS named_index, constant_index, r.role,
        tag, text, owner, name, descriptor
    FROM constants
    LEFT JOIN (
        SELECT DISTINCT class_id, constant_index, unnest([dynamic_index, NULL]) AS named_index, unnest([role, NULL]) AS role
        FROM dynamic_routes
    ) r USING (class_id, constant_index)
)
-- The two ids are equal. Using both stops DuckDB from joining every instruction to its method before any is dropped.
SELECT least(i.class_id, t.class_id) AS class_id, i.method_index, i.pc, i.opcode, t.constant_index, t.tag, t.text,
    t.owner, t.name, t.descriptor, kind_of_use(t.tag, t.role, starts_with(i.opcode, 'put')) AS kind
FROM instructions i
JOIN targets t ON t.class_id = i.class_id AND t.named_index = i.constant_index
