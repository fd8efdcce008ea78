-- name: jarquet_first_release(releases)
-- value: `first_release`.

first_release(releases)
