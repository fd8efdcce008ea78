-- rows: One row per `monitorenter`, with the type of what it locks.
-- public: yes
-- about: class
-- needs: operands, constants
-- column: class_id The class, a row of `classes`.
-- column: method_index The method, a row of `methods`.
-- column: pc The offset of the instruction, which is the `monitor_pc` of `locked_sites`.
-- column: origin As in `operands`.
-- column: type_name The class that the object is declared to have where it comes from: that of the field, the parameter, the
--   call's result, the `new` or `this`. It is NULL for an array and for other origins, and casts do not narrow it.

WITH
locks AS MATERIALIZED (FROM indexed_operands WHERE role = 'monitor'),
on_parameters AS (SELECT DISTINCT class_id, method_index FROM locks WHERE origin = 'parameter'),
signatures AS (
    SELECT class_id, method_index, descriptor_types(descriptor) AS types
    FROM methods
    SEMI JOIN few('on_parameters') USING (class_id, method_index)
)
SELECT class_id, method_index, pc, origin, nullif(regexp_extract(CASE origin
    WHEN 'field' THEN source_descriptor
    WHEN 'call' THEN descriptor_types(source_descriptor)[-1]
    WHEN 'parameter' THEN types[parameter_index + 1]
    WHEN 'new' THEN 'L' || source_owner || ';'
    WHEN 'this' THEN 'L' || c.name || ';'
END, '^L(.*);$', 1), '') AS type_name
FROM locks
JOIN classes c USING (class_id)
LEFT JOIN signatures USING (class_id, method_index)
