-- name: is_target_member(target, member, member_kind)
-- value: Whether the `target_member` and `target_kind` of a reflective look-up fit the member of a target.

regexp_full_match(member, glob_pattern(if(target_part(target, 2) = 'new', '<init>', target_part(target, 2))))
    AND (target_part(target, 3) = '' OR starts_with(target_part(target, 3), '(') = (member_kind <> 'field'))
