-- name: target_types(target)
-- rows: The `name`s of the classes that a target without a member means.

SELECT type_name AS name FROM named_types WHERE is_target_owner(target, key, type_name)
UNION
SELECT name FROM jdk_facts_classes WHERE is_target_owner(target, name_key(name), name)
