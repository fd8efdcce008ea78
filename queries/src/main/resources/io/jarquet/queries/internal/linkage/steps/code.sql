-- What fails when an instruction is first run (JVMS 5.4.3, 5.4.4 and the linking exceptions of chapter 6).
--
-- A fault is in the class `class_id`. One without a `method_index` makes the whole class fail. `cause` is what its row
-- shares with others in the summary. The problem `unknown` is what a missing or unreadable class keeps from being judged.
CREATE OR REPLACE TEMP TABLE faults (
    problem VARCHAR, class_id BIGINT, method_index INTEGER, pc INTEGER, target VARCHAR, cause VARCHAR, detail VARCHAR,
    name VARCHAR, descriptor VARCHAR);

CREATE OR REPLACE TEMP MACRO kind_name(flags) AS
    CASE WHEN has_flag(flags, 'interface') THEN 'an interface' WHEN has_flag(flags, 'abstract') THEN 'an abstract class'
        ELSE 'a class' END;

CREATE OR REPLACE TEMP MACRO access_name(flags) AS
    CASE WHEN has_flag(flags, 'private') THEN 'private' WHEN has_flag(flags, 'protected') THEN 'protected'
        ELSE 'package-private' END;

-- Why the class of one place cannot name that of another, or NULL.
CREATE OR REPLACE TEMP MACRO why_hidden(named, asking) AS CASE
    WHEN NOT has_flag(named.class_flags, 'public') AND named.package <> asking.package THEN 'is not public in ' || named.home
    WHEN NOT named.is_exported THEN 'needs --add-exports ' || named.module || '/' || replace(named.package, '/', '.')
        || '=ALL-UNNAMED'
END;

-- What is wrong with a reference whatever uses it. As a table, it is known to be smaller than `sites`.
CREATE OR REPLACE TEMP TABLE judged AS
WITH
foreign_links AS NOT MATERIALIZED (FROM links WHERE owner_id <> class_id OR coalesce(declared_id <> class_id, tag <> 'Class')),
-- A protected member is for subclasses, and one of an instance only through a class in their own line.
closed AS (
    SELECT l.class_id, constant_index, if(has_flag(access_flags, 'protected') AND NOT (c.is_complete AND o.is_complete),
        'unknown', 'inaccessible_member') AS problem
    FROM (FROM foreign_links WHERE NOT has_flag(access_flags, 'public')) l
    JOIN places c ON c.place_id = l.class_id
    JOIN places o ON o.place_id = l.owner_id
    JOIN places d ON d.place_id = l.declared_id
    LEFT JOIN ancestry heir ON heir.place_id = l.class_id AND heir.root_id = l.declared_id
    LEFT JOIN ancestry above ON above.place_id = l.class_id AND above.root_id = l.owner_id
    LEFT JOIN ancestry below ON below.place_id = l.owner_id AND below.root_id = l.class_id
    WHERE CASE
        WHEN has_flag(access_flags, 'private') THEN c.nest <> d.nest
        WHEN c.package = d.package THEN false
        WHEN has_flag(access_flags, 'protected')
            THEN heir.root_id IS NULL
                OR NOT (has_flag(access_flags, 'static') OR coalesce(above.root_id, below.root_id) IS NOT NULL)
        ELSE true
    END
)
SELECT class_id, constant_index, owner_id, declared_id, access_flags, o.class_flags, CASE
    WHEN o.class_flags IS NULL THEN 'missing_class'
    WHEN why_hidden(o, c) IS NOT NULL THEN 'inaccessible_class'
    WHEN tag = if(has_flag(o.class_flags, 'interface'), 'Methodref', 'InterfaceMethodref') THEN 'kind_mismatch'
    WHEN is_unknown THEN 'unknown'
    WHEN member_id IS NULL AND tag <> 'Class' THEN if(tag = 'Fieldref', 'missing_field', 'missing_method')
    ELSE x.problem
END AS of_link
FROM foreign_links l
JOIN places c ON c.place_id = l.class_id
JOIN places o ON o.place_id = l.owner_id
LEFT JOIN closed x USING (class_id, constant_index);

INSERT INTO faults BY NAME
WITH
run AS (
    SELECT class_id, method_index, pc, constant_index, owner_id, declared_id, access_flags, CASE
        WHEN of_link IS NOT NULL THEN of_link
        WHEN opcode = 'new' AND class_flags & 1536 <> 0 THEN 'abstract_instantiation'
        WHEN has_flag(access_flags, 'static') <> ends_with(opcode, 'static') THEN 'static_mismatch'
        WHEN has_flag(access_flags, 'final') AND declared_id <> class_id AND starts_with(opcode, 'put') THEN 'final_field'
        WHEN has_flag(access_flags, 'abstract') AND opcode = 'invokespecial' THEN 'unimplemented_method'
    END AS problem
    FROM sites
    JOIN judged USING (class_id, constant_index)
),
failing AS MATERIALIZED (FROM run WHERE problem IS NOT NULL),
-- A missing member may have been one of a superclass in another archive.
searched AS (
    SELECT a.place_id AS owner_id, string_agg(DISTINCT home, ' or ' ORDER BY home) FILTER (archive_id IS NOT NULL) AS homes
    FROM ancestry a
    JOIN places r ON r.place_id = a.root_id
    WHERE a.place_id IN (SELECT owner_id FROM failing WHERE problem IN ('missing_method', 'missing_field'))
    GROUP BY a.place_id
)
SELECT problem, f.class_id, method_index, pc, o.name AS cause,
    if(problem IN ('missing_class', 'inaccessible_class', 'kind_mismatch', 'abstract_instantiation'),
        o.name, api_name(o.name, p.name, p.descriptor)) AS target,
    CASE problem
        WHEN 'inaccessible_class' THEN why_hidden(o, c)
        WHEN 'kind_mismatch' THEN 'is ' || kind_name(o.class_flags) || ' in ' || o.home
        WHEN 'abstract_instantiation' THEN 'is ' || kind_name(o.class_flags) || ' in ' || o.home
        WHEN 'missing_method' THEN 'is not in ' || coalesce(homes, o.home)
        WHEN 'missing_field' THEN 'is not in ' || coalesce(homes, o.home) || coalesce(' as ' || java_type(p.descriptor), '')
        WHEN 'inaccessible_member' THEN 'is ' || access_name(access_flags) || ' in ' || d.home
        WHEN 'static_mismatch' THEN if(has_flag(access_flags, 'static'), 'is static in ', 'is not static in ') || d.home
        WHEN 'final_field' THEN 'is written, and is final in ' || d.home
        WHEN 'unimplemented_method' THEN 'is called through super, and is abstract in ' || d.home
    END AS detail
FROM pool p
JOIN few('failing') f USING (class_id, constant_index)
JOIN places c ON c.place_id = f.class_id
JOIN places o ON o.place_id = f.owner_id
LEFT JOIN places d ON d.place_id = f.declared_id
LEFT JOIN searched USING (owner_id)
-- javac writes a bridge that calls an abstract method through super, and another bridge wherever that is implemented.
WHERE problem <> 'unimplemented_method'
    OR member_key(f.class_id, method_index) NOT IN (SELECT member_id FROM members
        WHERE has_flag(members.access_flags, 'bridge'));
