-- rows: `class_parents` in the order for going down, with the `text_key` of each name, which is quicker to follow. Every class
--   is below `Object`, which is left out.
-- about: class
-- stored: by parent_key, name, class_id

SELECT text_key(parent_name) AS parent_key, text_key(name) AS key, parent_name, name, class_id
FROM class_parents
WHERE parent_name <> 'java/lang/Object'
