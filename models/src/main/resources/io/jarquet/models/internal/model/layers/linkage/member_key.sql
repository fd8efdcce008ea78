-- name: member_key(class_id, slot)
-- value: One number for a member of a loaded class. The slot is a method's index, or 65,536 more than a field's.

(class_id * 262144 + slot)
