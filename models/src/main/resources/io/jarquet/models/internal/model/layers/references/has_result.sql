-- name: has_result(kind, descriptor)
-- value: Whether a use of a member is a call that returns a value.

coalesce(kind = 'call' AND NOT ends_with(descriptor, ')V'), false)
