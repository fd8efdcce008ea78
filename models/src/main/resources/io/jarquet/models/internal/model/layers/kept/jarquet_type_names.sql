-- name: jarquet_type_names(needle)
-- rows: The `type_names` that hold some text.

SELECT type_name AS text, type_name FROM type_names WHERE contains(type_name, needle)
