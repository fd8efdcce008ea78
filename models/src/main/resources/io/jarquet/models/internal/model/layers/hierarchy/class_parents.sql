-- rows: The direct supertypes that each class names. The superclass has the `ordinal` 0, even if there is none, and the
--   interfaces follow.
-- about: class
-- stored: by name, class_id, ordinal
-- held: yes

SELECT name, class_id, access_flags, 0 AS ordinal, super_name AS parent_name FROM classes
UNION ALL
SELECT c.name, class_id, access_flags, i.ordinal + 1, i.name FROM interfaces i JOIN classes c USING (class_id)
