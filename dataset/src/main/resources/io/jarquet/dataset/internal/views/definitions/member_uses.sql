-- One row per call, field access and method handle in the code of a distinct class, with the method that holds it. An
-- `invokedynamic`, or the `ldc` of a dynamic constant, has a row for its bootstrap method and one for each distinct
-- handle among its arguments, which is where the target of a lambda or a method reference is.
-- * class_id: The class that holds the use, a row of `classes`.
-- * class_name: That class's name.
-- * method_index: The method that holds the use, a row of `methods`.
-- * method_name: That method's name.
-- * method_descriptor: That method's descriptor.
-- * pc: The offset of the instruction.
-- * opcode: The instruction's mnemonic.
-- * kind: `call`, `read` or `write` of a field, method `handle`, or `bootstrap` method.
-- * owner: The class of the member as the use names it, which may be a subtype of the one that declares it.
-- * name: The member's name.
-- * descriptor: The member's descriptor.
CREATE OR REPLACE TEMP VIEW member_uses AS
WITH RECURSIVE
dynamics AS MATERIALIZED (
    SELECT class_id, constant_index, bootstrap_index FROM constants WHERE bootstrap_index IS NOT NULL
),
handles AS MATERIALIZED (
    SELECT class_id, constant_index FROM constants WHERE reference_kind IS NOT NULL
),
nestings AS MATERIALIZED (
    SELECT class_id, a.bootstrap_index, d.bootstrap_index AS nested_index
    FROM bootstrap_arguments a
    JOIN dynamics d USING (class_id, constant_index)
),
-- The bootstrap methods that each dynamic constant runs: its own, and those of dynamic constants among its arguments.
bootstraps AS (
    FROM dynamics SEMI JOIN nestings USING (class_id, bootstrap_index)
    UNION
    SELECT class_id, constant_index, nested_index FROM bootstraps JOIN nestings USING (class_id, bootstrap_index)
),
-- Those are rare, but DuckDB expects billions of rows of a recursion, and would then hold all instructions in memory.
-- Of a list it expects few.
few_bootstraps AS (
    SELECT unnest(list(b), recursive := true) FROM bootstraps b
),
-- The constants through which an instruction can reach each method handle, its own among them.
routes AS (
    SELECT class_id, constant_index AS handle_index, constant_index, 'handle' AS kind FROM handles
    UNION
    SELECT class_id, h.constant_index, b.constant_index, h.kind
    FROM (FROM dynamics UNION ALL FROM few_bootstraps) b
    JOIN (
        SELECT class_id, bootstrap_index, constant_index, 'bootstrap' AS kind FROM bootstrap_methods
        UNION ALL
        SELECT class_id, bootstrap_index, constant_index, 'handle'
        FROM bootstrap_arguments SEMI JOIN handles USING (class_id, constant_index)
    ) h USING (class_id, bootstrap_index)
),
-- The test of the tag drops no row, but lowers DuckDB's estimate for the same reason.
targets AS (
    SELECT k.class_id, c.name AS class_name, coalesce(r.constant_index, k.constant_index) AS constant_index,
        r.kind, k.owner, k.name, k.descriptor
    FROM constants k
    JOIN classes c USING (class_id)
    LEFT JOIN routes r ON r.class_id = k.class_id AND r.handle_index = k.constant_index
    WHERE k.owner IS NOT NULL AND k.tag IN ('Fieldref', 'Methodref', 'InterfaceMethodref', 'MethodHandle')
),
-- The two ids are equal. Using both stops DuckDB from joining every instruction to its method before any is dropped.
sites AS (
    SELECT least(i.class_id, t.class_id) AS class_id, t.class_name, i.method_index, i.pc, i.opcode,
        t.owner, t.name, t.descriptor,
        coalesce(t.kind, CASE
            WHEN i.opcode IN ('getfield', 'getstatic') THEN 'read'
            WHEN i.opcode IN ('putfield', 'putstatic') THEN 'write'
            ELSE 'call'
        END) AS kind
    FROM instructions i
    JOIN targets t USING (class_id, constant_index)
)
SELECT
    class_id, s.class_name, method_index, m.name AS method_name, m.descriptor AS method_descriptor,
    s.pc, s.opcode, s.kind, s.owner, s.name, s.descriptor
FROM sites s
JOIN methods m USING (class_id, method_index);
