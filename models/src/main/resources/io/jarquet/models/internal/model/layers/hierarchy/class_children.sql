-- rows: `class_parents` in the order for going down. Every class is below `Object`, which is left out.
-- about: class
-- stored: by parent_name, name, class_id

SELECT parent_name, name, class_id FROM class_parents WHERE parent_name <> 'java/lang/Object'
