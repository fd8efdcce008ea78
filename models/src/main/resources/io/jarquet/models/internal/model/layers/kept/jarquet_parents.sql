-- rows: The edges of `mirror_graph`. A parent that is missing has no id.

SELECT place_id, parent_name, CASE WHEN parent_id > -4294967296 THEN parent_id END AS parent_id, ordinal = 0 AS is_superclass
FROM mirror_graph
WHERE parent_name IS NOT NULL
