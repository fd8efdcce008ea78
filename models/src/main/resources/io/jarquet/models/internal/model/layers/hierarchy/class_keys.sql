-- rows: Each class with the `name_key` by which `show` finds it.
-- about: class
-- stored: by key, class_id

SELECT name_key(name) AS key, name, class_id FROM classes
