-- name: member_candidates(members)
-- rows: What might use the members of a table (`owner`, `name`), by names alone: the references whose owner is one of
--   theirs or may be below one, and as an `override` the methods of the classes that may be below one.

WITH
named AS (SELECT DISTINCT owner, name FROM query_table(members)),
wanted AS MATERIALIZED (FROM few('named')),
owners AS (SELECT owner AS name FROM wanted WHERE owner <> 'java/lang/Object'),
heirs AS MATERIALIZED (FROM classes_below('owners')),
of_object AS (FROM wanted WHERE owner = 'java/lang/Object')
SELECT class_id, kind, r.owner, r.name, descriptor, sites, NULL::INTEGER AS access_flags
FROM (FROM pool_references r SEMI JOIN heirs h ON h.name = r.owner) r
SEMI JOIN wanted USING (name)
UNION
SELECT class_id, kind, owner, name, descriptor, sites, NULL FROM pool_references SEMI JOIN of_object USING (name)
UNION
SELECT class_id, 'override', NULL, name, descriptor, 1, access_flags
FROM (FROM methods_of('heirs') SEMI JOIN wanted USING (name) UNION ALL FROM methods SEMI JOIN of_object USING (name))
WHERE can_override(name, access_flags)
