-- name: class_code(id)
-- rows: The code of one class, in order, with the constant that each instruction names. `part` is 0 for an instruction.
--   Before it comes a `catch` for each handler that starts there, with the range in the operands. After it come each
--   `case` of a switch, with its target and value, and the `bootstrap` method and each `argument` of a dynamic constant.
--   `line` is set where a line starts.

WITH
pool AS MATERIALIZED (FROM constants WHERE class_id = id AND tag <> 'Utf8'),
code AS MATERIALIZED (FROM instructions WHERE class_id = id),
bootstraps AS (
    SELECT bootstrap_index, 1 AS part, 'bootstrap' AS opcode, constant_index FROM optional_bootstrap_methods WHERE class_id = id
    UNION ALL
    SELECT bootstrap_index, 2 + argument_index, 'argument', constant_index FROM optional_bootstrap_arguments WHERE class_id = id
),
steps AS (
    SELECT method_index, pc, 0 AS part, opcode, operand, operand2, constant_index, NULL AS catch_type FROM code
    UNION ALL
    SELECT method_index, pc, b.part, b.opcode, NULL, NULL, b.constant_index, NULL
    FROM code JOIN pool USING (constant_index) JOIN bootstraps b USING (bootstrap_index)
    UNION ALL
    SELECT method_index, pc, 1 + ordinal, 'case', target_pc, match_value, NULL, NULL FROM optional_switch_cases WHERE class_id = id
    UNION ALL
    SELECT method_index, handler_pc, ordinal - 65536, 'catch', start_pc, end_pc, NULL, catch_type
    FROM optional_exception_handlers
    WHERE class_id = id
),
lines AS (SELECT method_index, start_pc AS pc, min(line) AS line FROM optional_line_numbers WHERE class_id = id GROUP BY ALL)
SELECT method_index, m.name AS method_name, m.descriptor AS method_descriptor, line, pc, part, opcode, operand, operand2, tag,
    coalesce(catch_type, text, long_value::VARCHAR, if(tag = 'Float', double_value::FLOAT::VARCHAR, double_value::VARCHAR)) AS text,
    owner, p.name, p.descriptor
FROM steps
JOIN (FROM methods WHERE class_id = id) m USING (method_index)
LEFT JOIN pool p USING (constant_index)
LEFT JOIN lines USING (method_index, pc)
ORDER BY method_index, pc, part
