-- name: argument_sites(typed_hits, n)
-- rows: The `origin` and `value` of the argument `n` at each call and field write of a table of `argument_types`.
-- needs: operands, constants

WITH
references_used AS (SELECT DISTINCT class_id, kind, owner, name, descriptor, type FROM query_table(typed_hits)),
wanted AS MATERIALIZED (FROM few('references_used') WHERE kind IN ('call', 'write') AND type IS NOT NULL),
unindexed AS MATERIALIZED (FROM wanted WHERE NOT is_indexed_call(owner, name, descriptor)),
members AS MATERIALIZED (FROM pool_members_of('unindexed')),
named AS (
    SELECT class_id, constant_index, owner, name, descriptor FROM members SEMI JOIN unindexed USING (class_id, owner, name, descriptor)
),
entries AS MATERIALIZED (FROM few('named')),
taken AS (FROM optional_operands_of('entries') JOIN entries USING (class_id, constant_index) WHERE operand_index = n),
found AS (
    SELECT * EXCLUDE role FROM indexed_operands SEMI JOIN wanted USING (owner, name) WHERE role = 'call' AND operand_index = n
    UNION ALL BY NAME
    FROM with_sources('taken', 'members')
)
SELECT class_id, kind, owner, name, descriptor, method_index, pc, origin, CASE
    WHEN type = 'boolean' THEN (long_value <> 0)::VARCHAR
    -- Half of a surrogate pair is no text, and stays a number.
    WHEN type = 'char' AND long_value BETWEEN 0 AND 65535 AND long_value NOT BETWEEN 55296 AND 57343 THEN chr(long_value::INTEGER)
    WHEN type = 'float' THEN TRY_CAST(double_value AS FLOAT)::VARCHAR
    ELSE coalesce(text, long_value::VARCHAR, double_value::VARCHAR)
END AS value
FROM through_finals('found')
JOIN wanted USING (class_id, owner, name, descriptor)
