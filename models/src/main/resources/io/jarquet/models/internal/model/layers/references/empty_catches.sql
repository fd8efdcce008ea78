-- rows: One row per catch block that drops its exception and does nothing else. [Following values](values.md#empty-catch-blocks)
--   says how that is told from bytecode.
-- public: yes
-- about: class
-- column: class_id The class, a row of `classes`.
-- column: method_index The method, a row of `methods`.
-- column: pc The offset of the handler.
-- column: catch_types What it catches, as a sorted list.
-- column: is_generated Whether a compiler generated the method, as javac does for a switch on an enum.

WITH
handlers AS MATERIALIZED (
    SELECT class_id, method_index, handler_pc AS pc, catch_type FROM exception_handlers WHERE catch_type IS NOT NULL
),
catching AS MATERIALIZED (SELECT DISTINCT class_id, method_index FROM handlers),
code AS MATERIALIZED (
    SELECT class_id, method_index, pc, opcode, is_wide, operand
    FROM instructions
    SEMI JOIN catching USING (class_id, method_index)
    WHERE starts_with(opcode, 'astore') OR opcode = 'pop' OR starts_with(opcode, 'goto')
),
variables AS MATERIALIZED (
    SELECT class_id, method_index, start_pc, length FROM optional_local_variables SEMI JOIN catching USING (class_id, method_index)
),
-- A catch parameter's scope is its block, so one that has a length proves the block to have code.
dropping AS MATERIALIZED (
    FROM (
        SELECT class_id, method_index, pc, catch_type, opcode,
            pc + CASE WHEN is_wide THEN 4 WHEN opcode = 'astore' THEN 2 ELSE 1 END AS next_pc
        FROM handlers
        JOIN code USING (class_id, method_index, pc)
        WHERE NOT starts_with(opcode, 'goto'))
    ANTI JOIN (SELECT class_id, method_index, start_pc AS next_pc FROM variables WHERE length > 0)
        USING (class_id, method_index, next_pc)
),
jumps AS MATERIALIZED (FROM code WHERE starts_with(opcode, 'goto')),
found AS (
    FROM dropping SEMI JOIN (SELECT class_id, method_index, pc AS next_pc FROM jumps) USING (class_id, method_index, next_pc)
    UNION
    FROM dropping d SEMI JOIN jumps j
        ON j.class_id = d.class_id AND j.method_index = d.method_index AND j.operand = d.next_pc AND j.pc < d.pc
    UNION
    -- Java's compilers catch Throwable for their own ends, without naming a parameter.
    FROM dropping
    SEMI JOIN variables USING (class_id, method_index)
    SEMI JOIN (FROM classes WHERE ends_with(source_file, '.java')) USING (class_id)
    WHERE opcode <> 'pop' AND catch_type <> 'java/lang/Throwable'
),
blocks AS (SELECT class_id, method_index, pc, list_sort(list_distinct(list(catch_type))) AS catch_types FROM found GROUP BY ALL),
named AS (
    SELECT class_id, method_index, pc, catch_types, c.name AS class_name, c.access_flags AS class_flags, m.name AS method_name,
        m.descriptor AS method_descriptor, m.access_flags AS method_flags
    FROM few('blocks')
    JOIN classes c USING (class_id)
    JOIN methods m USING (class_id, method_index)
)
SELECT class_id, method_index, pc, catch_types, is_generated FROM with_generated('named')
