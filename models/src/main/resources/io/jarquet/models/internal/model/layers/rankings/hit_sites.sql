-- name: hit_sites(hits)
-- rows: Each row of a table of hits once for each of its sites, with `method_index`, `field_index` and `pc`. Each kind is
--   sought only in the classes that have it.

WITH
found AS MATERIALIZED (FROM query_table(hits)),
distinct_uses AS (SELECT DISTINCT class_id, kind, owner, name, descriptor FROM found),
wanted AS MATERIALIZED (FROM few('distinct_uses')),
in_code AS MATERIALIZED (FROM wanted WHERE kind IN ('call', 'read', 'write', 'handle', 'bootstrap', 'type', 'string')),
in_declarations AS MATERIALIZED (FROM wanted WHERE kind IN ('signature', 'annotation', 'catch')),
in_methods AS MATERIALIZED (FROM wanted WHERE kind IN ('override', 'native', 'declaration')),
code AS MATERIALIZED (
    FROM pool_sites_of('in_code')
    WHERE coalesce(owner, text) IN (SELECT owner FROM in_code) OR starts_with(coalesce(owner, text), '[')
),
located AS (
    SELECT class_id, kind, owner, name, descriptor, method_index, NULL::INTEGER AS field_index, pc FROM code WHERE owner IS NOT NULL
    UNION ALL
    SELECT class_id, if(tag = 'String', 'string', 'type'), if(tag = 'String', text, type_of_entry(tag, text, owner)) AS used,
        NULL, NULL, method_index, NULL, pc
    FROM code
    WHERE used IS NOT NULL
    UNION ALL
    SELECT DISTINCT class_id, kind, type_name, NULL, NULL, method_index, field_index, pc
    FROM type_mentions_of('in_declarations') m
    SEMI JOIN in_declarations d ON d.class_id = m.class_id AND d.kind = m.kind AND d.owner = m.type_name
    UNION ALL
    SELECT class_id, kind, owner, name, descriptor, min(method_index), NULL, NULL
    FROM methods_of('in_methods')
    JOIN in_methods USING (class_id, name, descriptor)
    GROUP BY ALL
)
SELECT f.*, l.method_index, l.field_index, l.pc
FROM found f
LEFT JOIN located l ON l.class_id = f.class_id AND l.kind = f.kind AND l.owner IS NOT DISTINCT FROM f.owner
    AND l.name IS NOT DISTINCT FROM f.name AND l.descriptor IS NOT DISTINCT FROM f.descriptor
