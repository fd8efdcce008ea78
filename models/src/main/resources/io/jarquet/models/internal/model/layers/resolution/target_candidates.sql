-- name: target_candidates(owners, members, target)
-- rows: The `member_candidates` of a target's members. Without a member, what names an owner is a use of that type and is
--   left out. With a `*`, a reference that names an owner counts under that name, even if the member is inherited.
-- needs: instructions, bootstrap_methods, bootstrap_arguments

FROM member_candidates(members)
WHERE kind <> 'mention'
    -- A descriptor may stop after its parameters.
    AND starts_with(descriptor, replace(target_part(target, 3), '.', '/'))
    AND (kind = 'override' OR owner NOT IN (SELECT name FROM query_table(owners))
        OR target_part(target, 2) <> '' AND NOT contains(target_part(target, 2), '*'))
