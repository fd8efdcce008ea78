-- rows: The direct supertypes that no class of the corpus is, and how many distinct classes name each.
-- stored: by parent_name

SELECT parent_name, count(*) AS classes
FROM class_children c
ANTI JOIN (SELECT name FROM class_parents WHERE ordinal = 0) p ON p.name = c.parent_name
GROUP BY parent_name
