-- rows: One row per method with code in a distinct class, with its cyclomatic complexity. That is measured on bytecode, where
--   `&&` and `||` are branches, and a `finally` block counts once for each copy.
-- public: yes
-- about: class
-- column: class_id The class, a row of `classes`.
-- column: method_index The method, a row of `methods`.
-- column: branches Its conditional jumps.
-- column: cases The places other than the default to which its switches jump. Labels that share their code count once.
-- column: catches Its handlers, without those of `finally` and `synchronized`. A multi-catch counts once.
-- column: complexity One more than the sum of the three.

WITH
jumps AS MATERIALIZED (
    SELECT class_id, method_index, pc, operand AS target_pc, starts_with(opcode, 'if') AS is_branch
    FROM instructions
    WHERE starts_with(opcode, 'if') OR ends_with(opcode, 'switch')
),
decisions AS (SELECT class_id, method_index, count(*) AS branches FROM jumps WHERE is_branch GROUP BY ALL),
targets AS (
    SELECT class_id, method_index, count(DISTINCT (pc, target_pc)) AS cases
    FROM switch_cases
    ANTI JOIN (FROM jumps WHERE NOT is_branch) USING (class_id, method_index, pc, target_pc)
    GROUP BY ALL
),
handlers AS (
    SELECT class_id, method_index, count(DISTINCT handler_pc) AS catches FROM exception_handlers WHERE catch_type IS NOT NULL GROUP BY ALL
)
SELECT class_id, method_index, coalesce(d.branches, 0)::INTEGER AS branches, coalesce(t.cases, 0)::INTEGER AS cases,
    coalesce(h.catches, 0)::INTEGER AS catches,
    (1 + coalesce(d.branches, 0) + coalesce(t.cases, 0) + coalesce(h.catches, 0))::INTEGER AS complexity
FROM methods
LEFT JOIN decisions d USING (class_id, method_index)
LEFT JOIN targets t USING (class_id, method_index)
LEFT JOIN handlers h USING (class_id, method_index)
WHERE code_length IS NOT NULL
