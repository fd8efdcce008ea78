-- name: with_sources(operand_rows, members)
-- rows: Adds to rows of the stored `operands` the field that was read, the method that was called or the class of the `new`, as
--   `source_owner`, `source_name` and `source_descriptor`, where that is in a table of `pool_members`.

WITH
found AS MATERIALIZED (FROM query_table(operand_rows)),
sources AS (
    SELECT class_id, origin_constant_index, min(owner) AS source_owner, min(name) AS source_name,
        min(descriptor) AS source_descriptor
    FROM query_table(members)
    SEMI JOIN found USING (class_id, origin_constant_index)
    GROUP BY ALL
)
SELECT * EXCLUDE (constant_index, origin_constant_index) FROM found LEFT JOIN sources USING (class_id, origin_constant_index)
