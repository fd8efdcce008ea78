-- name: can_override(name, access_flags)
-- value: Whether a method takes part in overriding: it is no initializer, and neither private (2) nor static (8).

(name NOT LIKE '<%' AND access_flags & 10 = 0)
