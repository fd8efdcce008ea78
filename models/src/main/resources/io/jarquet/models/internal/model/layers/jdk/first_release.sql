-- name: first_release(releases)
-- value: The lowest release in a set of them.

bit_count((releases & -releases) - 1)::INTEGER
