-- name: element_of(class_name)
-- value: The class that a Class constant means: itself, or an array's element; NULL for an array of primitives.

CASE WHEN NOT starts_with(class_name, '[') THEN class_name WHEN ends_with(class_name, ';') THEN ltrim(class_name, '[')[2:-2] END
