-- name: matched_hits(owners, target)
-- rows: The hits of a target whose member has a `*` that name one of its owners.

WITH
named AS (FROM query_table(owners) WHERE contains(target_part(target, 2), '*')),
direct AS (
    SELECT *, true AS is_direct
    FROM pool_references r
    SEMI JOIN few('named') g ON g.name = r.owner
    WHERE regexp_full_match(name, glob_pattern(target_part(target, 2))) AND kind <> 'mention'
        AND starts_with(descriptor, replace(target_part(target, 3), '.', '/'))
)
FROM direct_member_hits('direct')
