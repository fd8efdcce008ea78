-- name: kind_of_use(tag, role, is_write)
-- value: How an instruction uses a member. `role` is that of `dynamic_routes`, or NULL if the instruction names it.

coalesce(role, CASE tag WHEN 'MethodHandle' THEN 'handle' WHEN 'Fieldref' THEN if(is_write, 'write', 'read') ELSE 'call' END)
