-- name: linking_sites(loaded, pool)
-- rows: Each instruction with each of the `symbolic_references` that it has resolved. One that is reached through a handle
--   or a dynamic constant has a `role`, and the `opcode` that it behaves as. `areturn` and `athrow` are here too, since
--   they take a value of a certain type.
-- needs: bootstrap_methods, bootstrap_arguments

WITH
parts AS MATERIALIZED (
    SELECT class_id, dynamic_index AS named_index, constant_index, role FROM dynamic_routes_of(loaded)
    UNION ALL
    SELECT class_id, constant_index, constant_index, 'handle' FROM query_table(pool) WHERE member_index IS NOT NULL
),
routes AS (
    SELECT class_id, named_index, coalesce(member_index, constant_index) AS constant_index, role,
        coalesce(['getfield', 'getstatic', 'putfield', 'putstatic', 'invokevirtual', 'invokestatic', 'invokespecial', 'new',
            'invokeinterface'][reference_kind], 'ldc') AS opcode
    FROM query_table(pool)
    JOIN parts USING (class_id, constant_index)
    UNION ALL
    SELECT DISTINCT class_id, named_index, named_index, NULL, NULL FROM parts
)
SELECT i.class_id, method_index, instruction_index, pc, coalesce(r.opcode, i.opcode) AS opcode,
    coalesce(r.constant_index, i.constant_index) AS constant_index, r.role
FROM (FROM instructions_of(loaded) WHERE constant_index IS NOT NULL OR opcode IN ('areturn', 'athrow')) i
LEFT JOIN few('routes') r ON r.class_id = i.class_id AND r.named_index = i.constant_index
