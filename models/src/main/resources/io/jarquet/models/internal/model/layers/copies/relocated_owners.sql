-- name: relocated_owners(target)
-- rows: The `name`s that a target's owners have in relocated copies.

WITH copies AS (
    SELECT DISTINCT class_id
    FROM embedded_classes
    WHERE kind = 'relocated' AND is_target_owner(target, name_key(original_name), original_name)
)
SELECT DISTINCT name FROM classes_of('copies')
