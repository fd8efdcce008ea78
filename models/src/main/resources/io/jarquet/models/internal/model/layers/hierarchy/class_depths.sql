-- rows: One row per class in an archive, other than an interface or module, with the length of its chain of superclasses.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: class_id The class, a row of `classes`.
-- column: class_name That class's name.
-- column: super_name Its superclass.
-- column: depth 1 for a class that extends `Object`; NULL if the chain breaks off or runs in a cycle.

WITH RECURSIVE
-- Reading this once is quicker than holding `mirror_graph`.
every_class AS (SELECT name FROM class_parents WHERE ordinal = 0 AND NOT has_flag(access_flags, 'interface')),
places AS MATERIALIZED (
    SELECT place_id, archive_id, class_id, name, parent_name, parent_id
    FROM graph_above('every_class', preferring([]))
    WHERE ordinal = 0 AND NOT has_flag(access_flags, 'interface') AND NOT has_flag(access_flags, 'module')
),
-- Going down from Object never enters a cycle or a broken chain.
descent AS (
    SELECT place_id, 0 AS depth FROM places WHERE name = 'java/lang/Object' AND parent_name IS NULL
    UNION ALL
    SELECT p.place_id, d.depth + 1 FROM descent d JOIN places p ON p.parent_id = d.place_id
)
SELECT archive_id, class_id, name AS class_name, parent_name AS super_name, depth
FROM places
LEFT JOIN descent USING (place_id)
WHERE archive_id IS NOT NULL
