-- name: package_of(class_name)
-- value: The package in an internal name; empty for the default package.

regexp_extract(class_name, '(?s)^(.*)/', 1)
