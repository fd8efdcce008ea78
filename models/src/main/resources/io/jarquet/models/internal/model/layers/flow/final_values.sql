-- name: final_values(field_reads)
-- rows: What is `given` to the fields of a table (`owner`, `name`, `descriptor`) in each class of that name, once for each
--   write and ConstantValue. The `origin` is `field` where that tells nothing of what the field holds.

WITH
wanted AS MATERIALIZED (FROM few(field_reads)),
named AS (SELECT class_id, p.name AS owner FROM class_parents p SEMI JOIN wanted w ON w.owner = p.name WHERE ordinal = 0),
versions AS MATERIALIZED (FROM few('named')),
declared AS MATERIALIZED (
    SELECT class_id, owner, name, descriptor, constant_index,
        is_static_final(access_flags)
            AND class_id NOT IN (SELECT class_id FROM optional_flow_gaps WHERE reason <> 'dead_code') AS is_settled
    FROM (FROM fields_of('versions') SEMI JOIN wanted USING (name))
    JOIN versions USING (class_id)
    SEMI JOIN wanted USING (owner, name, descriptor)
),
settled AS MATERIALIZED (FROM declared WHERE is_settled),
preset AS MATERIALIZED (FROM settled WHERE constant_index IS NOT NULL),
assignments AS (
    SELECT class_id, owner, name, descriptor, origin, text, long_value, double_value,
        if(origin = 'call', method_index, NULL) AS maker_method_index, if(origin = 'call', origin_pc, NULL) AS maker_pc
    FROM indexed_operands
    SEMI JOIN settled USING (class_id, owner, name, descriptor)
    WHERE role = 'final' AND operand_index = 0
    UNION ALL
    SELECT class_id, p.owner, p.name, p.descriptor, 'constant', text, long_value, double_value, NULL, NULL
    FROM optional_constants_of('preset')
    JOIN preset p USING (class_id, constant_index)
)
SELECT class_id, owner, name, descriptor, struct_pack(
    origin := if(origin IN ('constant', 'null'), origin, 'field'), text, long_value, double_value, maker_method_index, maker_pc
) AS given
FROM declared
LEFT JOIN assignments USING (class_id, owner, name, descriptor)
