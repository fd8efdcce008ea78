-- name: hit_sites(hits)
-- rows: Each row of a table of hits once for each of its sites, with `method_index`, `field_index`, `pc` and the columns of
--   `with_instructions`. Each kind is sought only in the classes that have it.

WITH
found AS MATERIALIZED (FROM query_table(hits)),
distinct_uses AS (SELECT DISTINCT class_id, kind, owner, name, descriptor FROM found),
wanted AS MATERIALIZED (FROM few('distinct_uses')),
direct AS MATERIALIZED (FROM wanted WHERE kind IN ('call', 'read', 'write')),
routed AS MATERIALIZED (FROM wanted WHERE kind IN ('handle', 'bootstrap', 'type', 'string')),
in_declarations AS MATERIALIZED (FROM wanted WHERE kind IN ('signature', 'annotation', 'catch')),
in_methods AS MATERIALIZED (FROM wanted WHERE kind IN ('override', 'native', 'declaration')),
-- The pools are narrowed before any instruction is read, and most kinds need neither their text nor their dynamic routes.
used_entries AS (
    SELECT class_id, constant_index AS named_index, NULL::VARCHAR AS role, tag, NULL::VARCHAR AS text, owner, name, descriptor
    FROM (FROM constants_of('direct') WHERE owner IS NOT NULL AND tag <> 'MethodHandle')
    SEMI JOIN direct USING (class_id, owner, name, descriptor)
    UNION
    SELECT class_id, named_index, role, tag, text, t.owner, t.name, t.descriptor
    FROM (FROM pool_targets_of('routed') WHERE tag IN ('MethodHandle', 'Class', 'String') OR starts_with(owner, '[')) t
    WHERE (class_id, if(tag = 'String', text, coalesce(type_of_entry(tag, text, t.owner), t.owner))) IN (
        SELECT (class_id, coalesce(if(kind <> 'string', element_of(owner), NULL), owner)) FROM routed)
),
entries AS MATERIALIZED (FROM few('used_entries')),
code AS MATERIALIZED (
    SELECT e.*, method_index, pc, instruction_index, opcode, kind_of_use(tag, role, starts_with(opcode, 'put')) AS kind
    FROM instructions_of('entries') i
    JOIN entries e ON e.class_id = i.class_id AND e.named_index = i.constant_index
),
elsewhere AS (
    SELECT DISTINCT class_id, kind, type_name AS owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor, method_index,
        field_index, pc
    FROM type_mentions_of('in_declarations') m
    SEMI JOIN in_declarations d ON d.class_id = m.class_id AND d.kind = m.kind AND d.owner = m.type_name
    UNION ALL
    SELECT class_id, kind, owner, name, descriptor, min(method_index), NULL, NULL
    FROM methods_of('in_methods')
    JOIN in_methods USING (class_id, name, descriptor)
    GROUP BY ALL
    UNION ALL
    SELECT class_id, 'reflective', target_class, target_member, NULL, method_index, NULL, pc
    FROM reflective_lookups r
    SEMI JOIN (FROM wanted WHERE kind = 'reflective') w
        ON w.class_id = r.class_id AND w.owner = r.target_class AND w.name IS NOT DISTINCT FROM r.target_member
),
located AS (
    SELECT class_id, kind, owner, name, descriptor, method_index, pc, instruction_index, opcode,
        has_result(kind, descriptor) AS has_result
    FROM code
    WHERE owner IS NOT NULL
    UNION ALL
    SELECT class_id, if(tag = 'String', 'string', 'type'), if(tag = 'String', text, type_of_entry(tag, text, owner)) AS used,
        NULL, NULL, method_index, pc, instruction_index, opcode, false
    FROM code
    WHERE used IS NOT NULL
    UNION ALL BY NAME
    FROM with_instructions('elsewhere')
)
SELECT f.*, l.method_index, l.field_index, l.pc, l.instruction_index, l.opcode, coalesce(l.has_result, false) AS has_result
FROM found f
LEFT JOIN located l ON l.class_id = f.class_id AND l.kind = f.kind AND l.owner IS NOT DISTINCT FROM f.owner
    AND l.name IS NOT DISTINCT FROM f.name AND l.descriptor IS NOT DISTINCT FROM f.descriptor
