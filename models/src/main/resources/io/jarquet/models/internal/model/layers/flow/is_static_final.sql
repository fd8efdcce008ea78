-- name: is_static_final(access_flags)
-- value: Whether a field is both static (8) and final (16).

access_flags & 24 = 24
