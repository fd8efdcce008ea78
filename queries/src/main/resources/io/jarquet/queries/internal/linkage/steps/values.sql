-- Values that are used as a type which they no longer have, and the classes that the verifier loads to find out
-- (JVMS 4.10.1.2 and 4.10.1.8). Only a type that another archive has a part in can have changed since compilation.

-- `archive_id` is the one archive that holds a type and all above it but the JDK's, and -1 if there is none.
CREATE OR REPLACE TEMP TABLE types AS
SELECT p.name, 'L' || p.name || ';' AS descriptor, place_id, has_flag(p.class_flags, 'interface') AS is_interface,
    p.is_complete, p.home,
    if(p.is_complete AND min(r.archive_id) = max(r.archive_id), min(r.archive_id), -1) AS archive_id
FROM places p
JOIN ancestry USING (place_id)
JOIN places r ON r.place_id = root_id
WHERE p.archive_id IS NOT NULL
GROUP BY p.name, place_id, p.class_flags, p.is_complete, p.home
UNION ALL
SELECT name, 'L' || name || ';', place_id, has_flag(access_flags, 'interface'), true, 'the JDK', NULL FROM jdk_places;

-- The `origin` of a value is the pool entry that made it, `this` as -1, or a parameter of a method.
CREATE OR REPLACE TEMP TABLE suspects AS
WITH
own_methods AS (SELECT place_id AS class_id, member_id - member_key(place_id, 0) AS method_index, descriptor FROM members
    WHERE member_id >= 0 AND starts_with(descriptor, '(') AND contains(split_part(descriptor, ')', 1), ';')),
parameters AS (
    FROM (
        SELECT descriptor, unnest(parts) AS type, unnest(range(len(parts))) AS parameter_index
        FROM (SELECT descriptor, descriptor_types(descriptor)[:-2] AS parts FROM (SELECT DISTINCT descriptor FROM own_methods)))
    WHERE starts_with(type, 'L') AND NOT starts_with(type, 'Ljava/')
),
origins AS MATERIALIZED (
    SELECT class_id, constant_index::BIGINT AS origin, split_part(descriptor, ')', -1) AS type
    FROM pool
    WHERE ends_with(descriptor, ';') AND NOT contains(descriptor, ')Ljava/') AND NOT starts_with(descriptor, 'Ljava/')
    UNION ALL
    SELECT class_id, constant_index, 'L' || owner || ';' FROM pool
    WHERE (tag = 'Class' OR name = '<init>') AND NOT starts_with(owner, 'java/')
    UNION ALL
    SELECT class_id, -1, 'L' || name || ';' FROM loaded
    UNION ALL
    SELECT class_id, (method_index + 1) * 65536 + parameter_index, type FROM own_methods JOIN parameters USING (descriptor)
)
SELECT class_id, origin, type
FROM (FROM origins WHERE starts_with(type, 'L'))
JOIN loaded c USING (class_id)
LEFT JOIN types t ON t.descriptor = type
WHERE t.name IS NULL OR t.archive_id <> c.archive_id;

CREATE OR REPLACE TEMP TABLE handed AS
SELECT o.class_id, method_index, pc, origin_pc, operand_index, constant_index, type
FROM optional_operands_of('loaded') o
JOIN suspects s ON s.class_id = o.class_id AND s.origin = CASE o.origin
    WHEN 'this' THEN -1
    WHEN 'parameter' THEN (method_index + 1)::BIGINT * 65536 + parameter_index
    WHEN 'constant' THEN NULL
    ELSE origin_constant_index
END;

CREATE OR REPLACE TEMP TABLE misfits AS
WITH
takers AS MATERIALIZED (
    SELECT class_id, constant_index, operand_index, CASE
        WHEN operand_index = -1 THEN 'L' || owner || ';'
        WHEN tag = 'Fieldref' THEN descriptor
        ELSE descriptor_types(descriptor)[operand_index + 1]
    END AS wanted
    FROM pool
    JOIN (SELECT DISTINCT class_id, constant_index, operand_index FROM handed) USING (class_id, constant_index)
    WHERE tag <> 'Class'
),
-- `operands` lacks what is returned or thrown, which the instruction before mostly tells.
made AS (SELECT s.*, type FROM sites s JOIN suspects u ON u.class_id = s.class_id AND u.origin = s.constant_index),
exits AS MATERIALIZED (
    SELECT s.class_id, s.method_index, e.pc, e.opcode, type
    FROM (FROM sites WHERE constant_index IS NULL) e
    JOIN few('made') s ON s.class_id = e.class_id AND s.method_index = e.method_index
        AND s.instruction_index = e.instruction_index - 1
    WHERE s.role IS NULL AND (starts_with(s.opcode, 'invoke') OR starts_with(s.opcode, 'get'))
),
-- In another package, a subclass may use a protected member only on its own instances.
for_heirs AS (
    SELECT l.class_id, constant_index, 'L' || c.name || ';' AS wanted,
        api_name(o.name, m.name, m.descriptor) AS protected_member
    FROM (FROM links WHERE access_flags & 12 = 4) l
    JOIN (FROM ancestry WHERE root_id <> place_id) a ON a.place_id = l.class_id AND a.root_id = l.owner_id
    JOIN places c ON c.place_id = l.class_id
    JOIN places o ON o.place_id = l.owner_id
    JOIN places d ON d.place_id = l.declared_id
    JOIN members m USING (member_id)
    WHERE c.package <> d.package
),
flows AS (
    SELECT class_id, method_index, pc, origin_pc, type, wanted, NULL AS protected_member
    FROM handed
    JOIN takers USING (class_id, constant_index, operand_index)
    UNION ALL
    SELECT class_id, method_index, pc, origin_pc, type, wanted, protected_member
    FROM (FROM handed WHERE operand_index = -1)
    JOIN for_heirs USING (class_id, constant_index)
    UNION ALL
    SELECT class_id, method_index, pc, NULL, type,
        if(opcode = 'athrow', 'Ljava/lang/Throwable;', split_part(descriptor, ')', -1)), NULL
    FROM members
    JOIN few('exits') ON member_id = member_key(class_id, method_index)
)
SELECT f.*, b.place_id AS wanted_id, a.home, CASE
    WHEN b.name IS NULL THEN 'missing_class'
    WHEN a.name IS NULL THEN CASE WHEN NOT b.is_interface THEN 'missing_class' END
    WHEN a.is_complete THEN if(protected_member IS NULL, 'lost_supertype', 'inaccessible_member')
END AS problem, b.is_interface AS wants_interface
FROM (FROM flows WHERE starts_with(wanted, 'L') AND wanted <> type AND wanted <> 'Ljava/lang/Object;') f
LEFT JOIN types a ON a.descriptor = type
LEFT JOIN types b ON b.descriptor = wanted
ANTI JOIN ancestry ON ancestry.place_id = a.place_id AND root_id = b.place_id
WHERE problem IS NOT NULL;

INSERT INTO faults BY NAME
WITH
-- `operands` looks through casts, and a `new` array has its element's pool entry.
typed AS MATERIALIZED (
    SELECT class_id, method_index, pc, opcode, owner_id
    FROM (FROM sites SEMI JOIN misfits USING (class_id, method_index)
        WHERE opcode IN ('checkcast', 'anewarray', 'multianewarray'))
    JOIN links USING (class_id, constant_index)
),
casts AS (
    SELECT class_id, method_index, root_id, is_complete
    FROM typed
    JOIN ancestry a ON a.place_id = owner_id
    JOIN places p ON p.place_id = owner_id
    WHERE opcode = 'checkcast'
)
-- The verifier lets anything pass for an interface, so that fails later, at a call.
SELECT problem, class_id, CASE WHEN wants_interface THEN method_index END AS method_index, CASE WHEN wants_interface
    THEN pc END AS pc,
    coalesce(protected_member, if(wanted_id IS NULL, wanted, type)[2:-2]) AS target, split_part(target, '#', 1) AS cause,
    CASE problem
        WHEN 'lost_supertype' THEN 'is used as a ' || wanted[2:-2] || ', and is none in ' || home
        WHEN 'inaccessible_member' THEN 'is protected, and is used on a ' || type[2:-2]
    END AS detail
FROM misfits m
ANTI JOIN typed t ON t.class_id = m.class_id AND t.method_index = m.method_index AND t.pc = m.origin_pc
ANTI JOIN casts c ON c.class_id = m.class_id AND c.method_index = m.method_index
    AND (c.root_id = m.wanted_id OR NOT c.is_complete);
