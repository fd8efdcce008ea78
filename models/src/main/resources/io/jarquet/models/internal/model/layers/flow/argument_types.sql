-- name: argument_types(hits, n)
-- rows: The hits of a table that pass values to a member, with the Java `type` of the argument `n`, and the `other_origin`
--   of those of their sites for which `operands` has no such argument.

WITH
found AS MATERIALIZED (FROM query_table(hits) WHERE kind IN ('call', 'write', 'handle', 'bootstrap', 'reflective')),
types AS (
    SELECT descriptor, CASE
        WHEN n < 0 THEN 'java.lang.Object'
        WHEN starts_with(descriptor, '(') THEN parameter_types(descriptor)[n + 1]
        WHEN n = 0 THEN java_type(descriptor)
    END AS type
    FROM (SELECT DISTINCT descriptor FROM found)
)
SELECT f.*, type, CASE
    WHEN kind NOT IN ('call', 'write') THEN kind
    WHEN type IS NOT NULL AND class_id IN (SELECT class_id FROM optional_flow_gaps) THEN 'not_followed'
    ELSE 'absent'
END AS other_origin
FROM found f
LEFT JOIN types USING (descriptor)
