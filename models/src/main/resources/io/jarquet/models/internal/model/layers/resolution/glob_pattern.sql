-- name: glob_pattern(wildcard)
-- value: A regular expression for a name in which `*` is any text, and a dot is a slash or a dollar.

replace(replace(regexp_replace(wildcard, '[\\+?^$|()\[\]{}]', '\\\0', 'g'), '.', '[/$]'), '*', '.*')
