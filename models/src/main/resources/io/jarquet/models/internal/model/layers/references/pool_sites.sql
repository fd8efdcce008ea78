-- rows: Each instruction with each of the `pool_targets` that it uses. `kind` is the `kind_of_use` if that is a member.
-- about: class

-- The two ids are equal. Using both stops DuckDB from joining every instruction to its method before any is dropped.
SELECT least(i.class_id, t.class_id) AS class_id, i.method_index, i.instruction_index, i.pc, i.opcode, t.constant_index,
    t.tag, t.text, t.owner, t.name, t.descriptor, kind_of_use(t.tag, t.role, starts_with(i.opcode, 'put')) AS kind
FROM instructions i
JOIN pool_targets t ON t.class_id = i.class_id AND t.named_index = i.constant_index
