-- name: last_release(releases)
-- value: The highest release in a set of them.

(length(bin(releases)) - 1)::INTEGER
