-- name: describe_lookups(lookups, target)
-- rows: A sentence, after a space, on those of some `reflective_lookups` that may be uses of a target's member; or NULL.

SELECT format(' Reflective look-ups of {} in a class that is not constant, which are not counted: {:,} (see reflective_targets).',
    target_part(target, 2), nullif(count(*), 0))
FROM query_table(lookups)
WHERE key IS NULL AND target_kind <> 'constructor' AND target_part(target, 2) <> '*'
    AND is_target_member(target, target_member, target_kind)
