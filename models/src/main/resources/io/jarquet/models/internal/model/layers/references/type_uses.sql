-- rows: One row per distinct class, other class that it names, and kind of place where it does. An array stands for its
--   element. The types of local variables are debug information, and are left out.
-- public: yes
-- about: class
-- needs: annotations, annotation_values
-- column: class_id The class that names the type, a row of `classes`.
-- column: class_name That class's name.
-- column: type_name The class that is named, such as `java/util/Map$Entry`.
-- column: kind `pool` for a Class constant, `descriptor` for that of a member that is declared or used, `signature` for
--   a generic signature, or `annotation` for an annotation's type or values.

SELECT class_id, c.name AS class_name, m.type_name, m.source AS kind
FROM (SELECT DISTINCT class_id, type_name, source FROM type_mentions WHERE source IS NOT NULL) m
JOIN classes c USING (class_id)
WHERE m.type_name <> c.name
