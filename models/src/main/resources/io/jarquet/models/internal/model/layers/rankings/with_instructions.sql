-- name: with_instructions(site_rows)
-- rows: Adds `instruction_index`, `opcode` and `has_result` to a table with `class_id`, `method_index` and `pc`.

WITH
found AS MATERIALIZED (FROM query_table(site_rows)),
distinct_sites AS (SELECT DISTINCT class_id, method_index, pc FROM found WHERE pc IS NOT NULL),
wanted AS MATERIALIZED (FROM few('distinct_sites')),
code AS MATERIALIZED (FROM optional_instructions_of('wanted') SEMI JOIN wanted USING (class_id, method_index, pc)),
calls AS MATERIALIZED (SELECT class_id, constant_index FROM code WHERE starts_with(opcode, 'invoke')),
returning_calls AS (
    SELECT class_id, constant_index, true AS has_result
    FROM optional_constants_of('calls')
    SEMI JOIN calls USING (class_id, constant_index)
    WHERE owner IS NOT NULL AND has_result('call', descriptor)
)
SELECT f.*, c.instruction_index, c.opcode, r.has_result IS NOT NULL AS has_result
FROM found f
LEFT JOIN code c USING (class_id, method_index, pc)
LEFT JOIN returning_calls r ON r.class_id = c.class_id AND r.constant_index = c.constant_index
