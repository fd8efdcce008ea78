-- name: is_base_entry(entry_name)
-- value: Whether every Java release finds the class in an entry: it is neither renamed nor under `META-INF/versions`.

(is_class_file(entry_name) AND NOT contains('/' || entry_name, '/META-INF/versions/'))
