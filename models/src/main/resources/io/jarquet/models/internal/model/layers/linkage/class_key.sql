-- name: class_key(class_id, event)
-- value: One number, which no `member_key` of a member has, for something that happens to a class.

member_key(class_id, 131072 + list_position(['initialized', 'created', 'reflected', 'constructed'], event))
