-- name: jarquet_member_starts(members)
-- rows: The `jarquet_starts` of the references to the members of a table (`name`, `descriptor`).

WITH candidates AS (
    SELECT class_id, constant_index, owner, name, descriptor
    FROM constants
    SEMI JOIN query_table(members) USING (name, descriptor)
    WHERE owner IS NOT NULL AND (name <> '<init>' OR owner IN (SELECT name FROM jdk_classes))
)
FROM jarquet_starts('candidates')
