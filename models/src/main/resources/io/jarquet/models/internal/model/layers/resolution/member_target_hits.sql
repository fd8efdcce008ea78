-- name: member_target_hits(owners, target)
-- rows: The `member_hits` of a target with a member, given its owners' `name`s. A member with a `*` means those that an owner
--   declares in any version, and any other that a reference names with the owner.
-- selected: by archive_id
-- needs: instructions, bootstrap_methods, bootstrap_arguments

WITH
named AS MATERIALIZED (FROM few(owners)),
globbed AS MATERIALIZED (FROM named WHERE contains(target_part(target, 2), '*')),
copies AS MATERIALIZED (SELECT DISTINCT name AS owner, class_id FROM classes_named('globbed')),
wanted AS MATERIALIZED (
    SELECT name AS owner, if(target_part(target, 2) = 'new', '<init>', target_part(target, 2)) AS name, NULL AS descriptor
    FROM named
    WHERE NOT contains(target_part(target, 2), '*')
    UNION ALL
    FROM (
        SELECT owner, name, descriptor FROM methods_of('copies') JOIN copies USING (class_id)
        UNION ALL SELECT owner, name, descriptor FROM fields_of('copies') JOIN copies USING (class_id)
        UNION ALL SELECT owner, m.name, descriptor FROM jdk_facts_members m SEMI JOIN globbed g ON g.name = m.owner)
    WHERE regexp_full_match(name, glob_pattern(target_part(target, 2)))
),
undeclared AS (
    FROM (FROM pool_references r SEMI JOIN globbed g ON g.name = r.owner)
    ANTI JOIN wanted USING (owner, name, descriptor)
    WHERE regexp_full_match(name, glob_pattern(target_part(target, 2)))
)
FROM (
    FROM member_hits('wanted', preferring([]))
    ANTI JOIN undeclared USING (owner, name, descriptor)
    UNION ALL BY NAME
    SELECT archive_id, u.*, owner AS api_class, false AS is_overriding, api_name(owner, name, descriptor) AS api
    FROM undeclared u
    JOIN class_places USING (class_id))
-- A descriptor may stop after its parameters.
WHERE kind <> 'mention' AND starts_with(descriptor, replace(target_part(target, 3), '.', '/'))
