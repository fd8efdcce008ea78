-- rows: `reflective_targets`, with the `name_key` by which a target is sought, or no rows if the dataset lacks `operands`.
-- selected: by class_id
-- stored: by key, class_id, method_index, pc
-- held: yes

WITH RECURSIVE
loaders(owner) AS (
    SELECT unnest(['java/lang/ClassLoader', 'java/security/SecureClassLoader', 'java/net/URLClassLoader'])
    UNION
    SELECT name FROM class_children c SEMI JOIN loaders l ON l.owner = c.parent_name
),
called AS MATERIALIZED (
    SELECT *, api_name(owner, name, descriptor) AS api
    FROM (SELECT DISTINCT owner, name, descriptor FROM indexed_operands WHERE role = 'call')
),
finders AS MATERIALIZED (
    FROM (SELECT *, if(owner IN (FROM loaders), 'java/lang/ClassLoader', owner) AS declarer FROM called)
    JOIN reflective_apis USING (declarer)
    WHERE regexp_matches(name || descriptor, '^' || pattern)
),
-- What may be done with a member that was found, and the operand that is the member.
users AS MATERIALIZED (
    SELECT owner, name, descriptor, if(starts_with(owner, 'java/lang/reflect/'), -1, 0) AS operand_index, CASE
        WHEN regexp_matches(api, '^java/lang/reflect/\w+#(trySetAccessible\(|setAccessible\(Z)') THEN 'open'
        WHEN regexp_matches(api, '^java/lang/(reflect/Field#set|invoke/MethodHandles\$Lookup#unreflectSetter)') THEN 'write'
        WHEN regexp_matches(api, '/misc/Unsafe#\w+FieldOffset\(Ljava/lang/reflect/Field;') THEN 'offset'
    END AS action
    FROM called
    WHERE action IS NOT NULL
),
relevant AS (
    FROM indexed_operands
    SEMI JOIN (SELECT owner, name, descriptor FROM finders UNION SELECT owner, name, descriptor FROM users)
        USING (owner, name, descriptor)
    WHERE role = 'call'
),
taken AS MATERIALIZED (FROM through_finals('relevant')),
lookups AS MATERIALIZED (
    SELECT class_id, method_index, pc, api, name, target_kind,
        coalesce(any_value(replace(text, '.', '/')) FILTER (operand_index = name_operand),
            any_value(text) FILTER (operand_index = class_operand)) AS named_class,
        any_value(maker_method_index) FILTER (operand_index = class_operand) AS maker_method_index,
        any_value(maker_pc) FILTER (operand_index = class_operand) AS maker_pc,
        any_value(text) FILTER (operand_index = member_operand) AS member
    FROM taken
    JOIN finders USING (owner, name, descriptor)
    GROUP BY class_id, method_index, pc, api, name, target_kind
),
actions AS (
    SELECT class_id, maker_method_index AS method_index, maker_pc AS pc, list(action) AS actions
    FROM taken
    JOIN users USING (owner, name, descriptor, operand_index)
    ANTI JOIN (FROM taken WHERE name = 'setAccessible' AND long_value = 0) USING (class_id, method_index, pc)
    GROUP BY ALL
),
targets AS (
    SELECT l.class_id, l.method_index, l.pc, l.api, coalesce(l.named_class, c.named_class) AS target_class,
        if(l.target_kind = 'constructor', '<init>', l.member) AS target_member, l.target_kind,
        coalesce('open' IN a.actions, false) AS is_opened,
        coalesce('write' IN a.actions, false) OR ends_with(l.name, 'Setter') AS is_written,
        coalesce('offset' IN a.actions, false) OR l.name = 'objectFieldOffset' AS is_given_to_unsafe
    FROM lookups l
    LEFT JOIN (FROM lookups WHERE target_kind = 'class') c
        ON c.class_id = l.class_id AND c.method_index = l.maker_method_index AND c.pc = l.maker_pc
    LEFT JOIN actions a ON a.class_id = l.class_id AND a.method_index = l.method_index AND a.pc = l.pc
)
SELECT name_key(target_class) AS key, * FROM targets
