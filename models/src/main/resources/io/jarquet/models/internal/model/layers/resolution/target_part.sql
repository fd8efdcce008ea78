-- name: target_part(target, part)
-- value: A part of a target as `uses` takes it: 1 is the owner, 2 the member and 3 its descriptor. One that is left out
--   is empty.

regexp_extract(target, '^\s*([^#:()\s]+?)[./]?(?:(?:#|::)([^#:()\s]+):?(\S*))?\s*$', part)
