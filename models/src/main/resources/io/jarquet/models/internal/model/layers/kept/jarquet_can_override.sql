-- name: jarquet_can_override(name, access_flags)
-- value: `can_override`.

can_override(name, access_flags)
