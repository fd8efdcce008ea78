-- rows: One row per call, field access and method handle in the code of a distinct class, with the method that holds
--   it. An `invokedynamic`, or the `ldc` of a dynamic constant, has a row for its bootstrap method and one for each
--   distinct handle among its arguments, which is where the target of a lambda or a method reference is.
-- public: yes
-- about: class
-- column: class_id The class that holds the use, a row of `classes`.
-- column: class_name That class's name.
-- column: method_index The method that holds the use, a row of `methods`.
-- column: method_name That method's name.
-- column: method_descriptor That method's descriptor.
-- column: pc The offset of the instruction.
-- column: opcode The instruction's mnemonic.
-- column: kind `call`, `read` or `write` of a field, method `handle`, or `bootstrap` method.
-- column: owner The class of the member as the use names it, which may be a subtype of the one that declares it.
-- column: name The member's name.
-- column: descriptor The member's descriptor.
-- column: class_sha256 The digest of the class that holds the use.
-- column: instruction_index The instruction's place in its method, from 0.
-- column: is_locked Whether the method holds a monitor there. This and the next are NULL where the scan
--   [did not find out](values.md#facts-about-a-site).
-- column: is_result_used Whether anything takes the result of a call; NULL if there is none.
-- column: is_generated Whether a compiler generated the method.

WITH named AS (
    SELECT
        class_id, c.name AS class_name, method_index, m.name AS method_name, m.descriptor AS method_descriptor,
        s.pc, s.opcode, s.kind, s.owner, s.name, s.descriptor, c.sha256 AS class_sha256, s.instruction_index,
        has_result(s.kind, s.descriptor) AS has_result, c.access_flags AS class_flags, m.access_flags AS method_flags
    -- The test of the tag drops no row, but lowers DuckDB's estimate, so that it holds the pools and not the instructions.
    FROM (FROM pool_sites WHERE owner IS NOT NULL AND tag IN ('Fieldref', 'Methodref', 'InterfaceMethodref', 'MethodHandle')) s
    JOIN classes c USING (class_id)
    JOIN methods m USING (class_id, method_index)
)
FROM with_site_facts('named')
