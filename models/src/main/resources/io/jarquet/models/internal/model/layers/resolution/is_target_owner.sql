-- name: is_target_owner(target, key, class_name)
-- value: Whether a class, which has this `name_key`, is an owner of a target. A name that opens with a capital may be in any
--   package. The first test lets a scan skip row groups.

(starts_with(key, regexp_extract(name_key(target_part(target, 1)), '^(?:\p{Lu}|([^*]*))', 1))
    AND regexp_full_match(class_name, '(?s)' || if(regexp_matches(target, '^\s*\p{Lu}'), '(.*/)?', '')
        || glob_pattern(target_part(target, 1)) || '(/.*)?'))
