-- name: call_graph(graph, ancestry, members, sites, links, lambdas)
-- rows: The edges between the `class_path_members`, from `source_id` to `target_id`, given the `lineage`, `linking_sites`,
--   `link_references` and `lambda_classes`. A method has an edge of the `kind` `call`, `field` or `lambda` to what it names,
--   and one without a kind to each junction that it passes. A junction stands for a virtual call or for the initialization
--   or instantiation of a class, so that n callers of m methods take n + m edges. It has edges of the kinds `override`,
--   `implementation`, `initializer` and `callback`. An `override` runs only on an instance of the class `receiver_id`.

WITH
places AS MATERIALIZED (SELECT place_id, access_flags AS class_flags, parent_id FROM query_table(graph) WHERE ordinal = 0),
virtuals AS MATERIALIZED (
    SELECT member_id, place_id, name, descriptor, access_flags
    FROM query_table(members)
    WHERE starts_with(descriptor, '(') AND can_override(name, access_flags)
),
bodies AS MATERIALIZED (FROM virtuals WHERE member_id >= 0 AND NOT has_flag(access_flags, 'abstract')),

-- Virtual calls. The class that a call names bounds its receivers.
dispatches AS MATERIALIZED (
    SELECT (1::BIGINT << 60) + row_number() OVER () AS junction_id, owner_id AS root_id, member_id, name, descriptor
    FROM (SELECT DISTINCT owner_id, member_id FROM query_table(links) WHERE access_flags & 26 = 0 AND tag <> 'Fieldref')
    JOIN virtuals USING (member_id)
),
-- Here a class meets an interface that its superclass lacks, and may inherit the implementation from there.
meetings AS MATERIALIZED (
    SELECT junction_id, a.place_id AS start_id, name, descriptor
    FROM (
        SELECT a.root_id, a.place_id, parent_id
        FROM query_table(ancestry) a
        JOIN places USING (place_id)
        ANTI JOIN query_table(ancestry) above ON above.place_id = parent_id AND above.root_id = a.root_id
        WHERE place_id >= 0 AND parent_id >= 0 AND NOT a.is_superclass) a
    JOIN dispatches USING (root_id)
    ANTI JOIN bodies USING (place_id, name, descriptor)
),
-- Joined by name first, every `run` would meet every call of a `run`.
offers AS MATERIALIZED (
    SELECT root_id, place_id, member_id, name, descriptor FROM bodies JOIN query_table(ancestry) USING (place_id)
),
choices AS MATERIALIZED (
    SELECT junction_id, b.member_id AS target_id, 'override' AS kind,
        CASE WHEN NOT has_flag(class_flags, 'interface') THEN b.place_id END AS receiver_id
    FROM offers b
    JOIN dispatches d USING (root_id, name, descriptor)
    JOIN places USING (place_id)
    WHERE b.member_id <> d.member_id
    UNION ALL
    SELECT junction_id, member_id, 'override', start_id
    FROM select_methods('meetings', graph, 'virtuals') s
    JOIN meetings USING (start_id, name, descriptor)
    JOIN virtuals USING (place_id, name, descriptor)
    WHERE outcome = 'selected'
    UNION ALL
    SELECT DISTINCT junction_id, k.member_id, 'implementation', NULL
    FROM (SELECT *, unnest(descriptors) AS descriptor FROM query_table(lambdas)) l
    JOIN query_table(ancestry) a ON a.place_id = l.interface_id
    JOIN dispatches d USING (root_id, name, descriptor)
    JOIN query_table(links) k ON k.class_id = l.class_id AND k.constant_index = l.body_index
    WHERE k.member_id IS NOT NULL
),

-- A class initializes its superclasses, and its interfaces that have a default method (JVMS 5.5).
initializers AS MATERIALIZED (
    SELECT class_key(a.place_id, 'initialized') AS junction_id, member_id AS target_id
    FROM query_table(ancestry) a
    JOIN places USING (place_id)
    JOIN (FROM query_table(members) WHERE name = '<clinit>') m ON m.place_id = a.root_id
    WHERE a.root_id = a.place_id
        OR (NOT has_flag(class_flags, 'interface') AND (is_superclass OR a.root_id IN (SELECT place_id FROM bodies)))
),
-- The JDK's code is not followed, so it is taken to call whatever an instance overrides of its methods.
called_back AS MATERIALIZED (
    SELECT DISTINCT b.member_id, b.place_id AS root_id, name, descriptor
    FROM (FROM offers WHERE root_id < 0) b
    JOIN (SELECT place_id AS root_id, name, descriptor FROM virtuals WHERE member_id < 0) USING (root_id, name, descriptor)
),
callbacks AS MATERIALIZED (
    SELECT class_key(a.place_id, 'created') AS junction_id, c.member_id AS target_id
    FROM called_back c
    JOIN query_table(ancestry) a USING (root_id)
    ANTI JOIN called_back own
        ON own.root_id = a.place_id AND own.name = c.name AND own.descriptor = c.descriptor AND own.member_id <> c.member_id
),

routes AS (
    SELECT class_id, constant_index, tag, l.member_id, d.junction_id AS dispatch_id, i.junction_id AS initializer_id,
        c.junction_id AS callback_id
    FROM query_table(links) l
    LEFT JOIN (FROM dispatches SEMI JOIN choices USING (junction_id)) d ON d.root_id = l.owner_id AND d.member_id = l.member_id
    LEFT JOIN (SELECT DISTINCT junction_id FROM initializers) i
        ON i.junction_id = class_key(nullif(coalesce(l.declared_id, l.owner_id), class_id), 'initialized')
    LEFT JOIN (SELECT DISTINCT junction_id FROM callbacks) c ON c.junction_id = class_key(l.owner_id, 'created')
),
steps AS MATERIALIZED (
    SELECT member_key(class_id, method_index) AS source_id, member_id,
        CASE WHEN role = 'handle' THEN 'lambda' WHEN tag = 'Fieldref' THEN 'field' ELSE 'call' END AS kind,
        CASE WHEN opcode IN ('invokevirtual', 'invokeinterface') THEN dispatch_id
            WHEN opcode IN ('new', 'getstatic', 'putstatic', 'invokestatic') THEN initializer_id END AS junction_id,
        CASE WHEN opcode = 'new' THEN callback_id END AS callback_id
    FROM query_table(sites)
    JOIN routes USING (class_id, constant_index)
)
SELECT source_id, member_id AS target_id, kind, NULL::BIGINT AS receiver_id FROM steps WHERE member_id IS NOT NULL
UNION ALL SELECT source_id, junction_id, NULL, NULL FROM steps WHERE junction_id IS NOT NULL
UNION ALL SELECT source_id, callback_id, NULL, NULL FROM steps WHERE callback_id IS NOT NULL
UNION ALL FROM choices
UNION ALL SELECT junction_id, target_id, 'initializer', NULL FROM initializers
UNION ALL SELECT junction_id, target_id, 'callback', NULL FROM callbacks
