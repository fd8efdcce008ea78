-- name: jarquet_last_release(releases)
-- value: `last_release`.

last_release(releases)
