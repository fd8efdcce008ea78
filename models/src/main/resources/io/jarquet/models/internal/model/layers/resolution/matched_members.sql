-- name: matched_members(owners, target)
-- rows: The members (`owner`, `name`, `descriptor`) that a target means if its member has a `*`, or if it has none: those
--   that an owner declares in any version.

WITH
chosen AS (FROM query_table(owners) WHERE target_part(target, 2) = '' OR contains(target_part(target, 2), '*')),
named AS MATERIALIZED (FROM few('chosen')),
copies AS MATERIALIZED (SELECT DISTINCT name AS owner, class_id FROM classes_named('named'))
SELECT DISTINCT *
FROM (
    SELECT owner, name, descriptor FROM methods_of('copies') JOIN copies USING (class_id)
    UNION ALL SELECT owner, name, descriptor FROM fields_of('copies') JOIN copies USING (class_id)
    UNION ALL SELECT owner, m.name, descriptor FROM jdk_facts_members m SEMI JOIN named g ON g.name = m.owner)
WHERE if(target_part(target, 2) = '', name NOT LIKE '<%', regexp_full_match(name, glob_pattern(target_part(target, 2))))
