-- name: target_owners(target)
-- rows: The `name`s of the classes that a target with a member means.

SELECT name FROM class_names WHERE is_target_owner(target, key, name)
UNION
SELECT name FROM jdk_facts_classes WHERE is_target_owner(target, name_key(name), name)
