-- rows: The places of `mirror_graph` that are not missing.

SELECT place_id, archive_id, class_id, name, parent_name AS super_name
FROM mirror_graph
WHERE ordinal = 0 AND access_flags IS NOT NULL
