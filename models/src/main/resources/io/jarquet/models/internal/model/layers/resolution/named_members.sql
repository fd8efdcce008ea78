-- name: named_members(owners, target)
-- rows: The members (`owner`, `name`, `descriptor`) that a target means if it names one in full, given its owners' `name`s.

SELECT name AS owner, if(target_part(target, 2) = 'new', '<init>', target_part(target, 2)) AS name, NULL::VARCHAR AS descriptor
FROM query_table(owners)
WHERE target_part(target, 2) <> '' AND NOT contains(target_part(target, 2), '*')
