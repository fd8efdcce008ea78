-- rows: `class_parents` in the order for going down, with hashes of the two names, which are quicker to follow. Every class
--   is below `Object`, which is left out.
-- about: class
-- stored: by parent_key, name, class_id

SELECT hash(parent_name) AS parent_key, hash(name) AS key, parent_name, name, class_id
FROM class_parents
WHERE parent_name <> 'java/lang/Object'
