-- rows: The operands that questions ask for most, with the member that takes each and `with_sources`. `role` is `call` if
--   that `is_indexed_call`, `final` for a class's write to its own static final field, and `monitor` for `monitorenter`.
-- about: class
-- stored: by role, owner, name, descriptor, operand_index, class_id, method_index, pc
-- held: yes

WITH
locks AS MATERIALIZED (
    SELECT class_id, method_index, pc, operand_index, origin, parameter_index, origin_constant_index, 'monitor' AS role
    FROM optional_operands
    WHERE constant_index IS NULL
),
-- One pass over the pools finds both what takes the values and where they come from.
members AS MATERIALIZED (
    SELECT m.*, CASE
        WHEN can_hold_constant(descriptor) THEN 'final'
        WHEN is_indexed_call(owner, name, descriptor) THEN 'call'
    END AS role
    FROM pool_members m
    LEFT JOIN (SELECT DISTINCT class_id, origin_constant_index, true AS is_locked FROM locks) USING (class_id, origin_constant_index)
    WHERE role IS NOT NULL OR is_locked
),
finals AS (
    SELECT class_id, c.name AS owner, f.name, descriptor
    FROM fields f
    JOIN classes c USING (class_id)
    WHERE is_static_final(f.access_flags) AND can_hold_constant(descriptor)
),
chosen AS (
    FROM members WHERE role = 'call'
    UNION ALL
    FROM (FROM members WHERE role = 'final') SEMI JOIN finals USING (class_id, owner, name, descriptor)
),
taken AS (
    SELECT o.*, role, owner, name, descriptor FROM optional_operands o JOIN few('chosen') USING (class_id, constant_index)
    UNION ALL BY NAME
    FROM locks
)
FROM with_sources('taken', 'members')
