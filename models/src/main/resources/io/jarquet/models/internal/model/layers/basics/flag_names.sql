-- name: flag_names(flags, names)
-- value: Picks the names of the bits that are set, from a list of names with the lowest bit's first.

CASE WHEN flags IS NOT NULL THEN list_filter(
    names, lambda flag, place: flag IS NOT NULL AND (flags & (1 << (place - 1))) <> 0) END
