-- name: member_candidates(members)
-- rows: What might use the members of a table (`owner`, `name`, and `descriptor` or NULL for any), by names alone: the
--   references whose owner is one of theirs (`is_direct`) or may be below one, and as an `override` the methods of the
--   classes that may be below one.

WITH
named AS (SELECT DISTINCT owner, name, descriptor FROM query_table(members)),
wanted AS MATERIALIZED (FROM few('named')),
owners AS (SELECT owner AS name FROM wanted WHERE owner <> 'java/lang/Object'),
heirs AS MATERIALIZED (FROM classes_below('owners')),
of_object AS MATERIALIZED (FROM wanted WHERE owner = 'java/lang/Object'),
found AS (
    SELECT class_id, kind, r.owner, r.name, descriptor, sites, NULL::INTEGER AS access_flags
    FROM (FROM pool_references r SEMI JOIN heirs h ON h.name = r.owner) r
    SEMI JOIN (FROM wanted ANTI JOIN of_object USING (name)) USING (name)
    UNION ALL
    SELECT class_id, kind, owner, name, descriptor, sites, NULL FROM pool_references SEMI JOIN of_object USING (name)
    UNION ALL
    SELECT class_id, 'override', NULL, name, descriptor, 1, access_flags
    FROM (
        FROM member_declarations_of('heirs') SEMI JOIN (FROM wanted ANTI JOIN of_object USING (name)) USING (name)
        UNION ALL
        FROM member_declarations SEMI JOIN of_object USING (name))
    WHERE descriptor LIKE '(%' AND can_override(name, access_flags)
)
SELECT *,
    (owner, name, descriptor) IN (SELECT (owner, name, descriptor) FROM wanted WHERE descriptor IS NOT NULL) IS TRUE
        OR (owner, name) IN (SELECT (owner, name) FROM wanted WHERE descriptor IS NULL) IS TRUE AS is_direct
FROM found
-- A constructor is not inherited.
WHERE (is_direct OR name NOT LIKE '<%')
    AND (name IN (SELECT name FROM wanted WHERE descriptor IS NULL) OR name || descriptor IN (SELECT name || descriptor FROM wanted))
