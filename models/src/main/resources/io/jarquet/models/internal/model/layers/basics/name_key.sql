-- name: name_key(class_name)
-- value: A class's name as a user may type it, with dots for slashes and dollars. Stored names are sorted by it.

replace(replace(class_name, '/', '.'), '$', '.')
