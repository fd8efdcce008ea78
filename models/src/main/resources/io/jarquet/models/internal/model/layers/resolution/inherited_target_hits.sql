-- name: inherited_target_hits(members, candidates, target)
-- rows: The `resolved_member_hits` of a target. Of a target without a member, a call that reaches an override is no use.

FROM resolved_member_hits(members, candidates, preferring([])) WHERE target_part(target, 2) <> '' OR NOT is_overriding
