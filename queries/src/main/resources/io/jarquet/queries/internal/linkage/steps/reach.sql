-- Searches the calls backwards from the variable `target`, one step at a time, so each method is met on a shortest path.
CREATE TEMP TABLE edges AS
SELECT source_id, target_id, kind FROM call_graph('graph', 'ancestry', 'members', 'sites', 'links', 'lambdas');

CREATE TEMP MACRO is_target_member(name, descriptor) AS
    target_part(getvariable('target'), 2) = '' OR (
        regexp_full_match(name,
            glob_pattern(if(target_part(getvariable('target'), 2) = 'new', '<init>', target_part(getvariable('target'), 2))))
        AND starts_with(descriptor, replace(target_part(getvariable('target'), 3), '.', '/')));

CREATE TEMP TABLE owners AS FROM places WHERE is_target_owner(getvariable('target'), name_key(name), name);

-- A reference that names the target counts even if the member is inherited or missing.
CREATE TEMP TABLE named AS
SELECT class_id, constant_index, api_name(o.name, p.name, NULL) AS label, -(1::BIGINT << 60) - dense_rank()
    OVER (ORDER BY label) AS id
FROM pool p
JOIN owners o ON o.name = p.owner
ANTI JOIN (FROM links WHERE declared_id = owner_id) USING (class_id, constant_index)
WHERE tag <> 'Class' AND is_target_member(p.name, descriptor);

INSERT INTO edges SELECT member_key(class_id, method_index), id, 'call' FROM sites JOIN named USING (class_id, constant_index);

CREATE TEMP TABLE goals AS
SELECT member_id AS id FROM members SEMI JOIN owners USING (place_id) WHERE is_target_member(name, descriptor)
UNION
SELECT id FROM named;

-- Which override, lambda or callback runs depends on the object, so such a step is a guess.
CREATE TEMP TABLE junctions AS
SELECT source_id, target_id, (kind <> 'initializer')::INTEGER AS guess
FROM edges
WHERE kind IN ('override', 'implementation', 'initializer', 'callback');

CREATE TEMP TABLE callers AS
SELECT source_id, target_id
FROM edges
WHERE (kind IS NULL OR kind IN ('call', 'field', 'lambda'))
    AND (target_id IN (FROM goals) OR (target_id >= 0 AND kind IS DISTINCT FROM 'field'));

CREATE TEMP TABLE distances AS
WITH RECURSIVE met(id, steps, guesses) USING KEY (id) AS (
    SELECT id, 0, 0 FROM goals
    UNION
    SELECT source_id, min(f.steps) + 1, min(f.guesses)
    FROM callers
    JOIN (
        FROM met
        UNION ALL
        SELECT source_id, min(steps), min(guesses + guess) FROM junctions JOIN met ON id = target_id GROUP BY source_id
    ) f ON f.id = target_id
    ANTI JOIN recurring.met seen ON seen.id = source_id
    GROUP BY source_id
)
FROM met;

CREATE TEMP TABLE reaching AS
SELECT d.*, place_id, p.archive_id, p.name AS class_name, m.name, descriptor, access_flags, class_flags, p.name || '#'
    || m.name AS label
FROM distances d
JOIN members m ON member_id = id
JOIN places p USING (place_id)
UNION ALL BY NAME
SELECT DISTINCT id, 0 AS steps, 0 AS guesses, label FROM named;

-- Names settle a tie between paths, so that the same jars give the same answer in any dataset.
CREATE TEMP TABLE hops AS
WITH
ranked AS MATERIALIZED (SELECT id, steps, guesses, row_number() OVER (ORDER BY label, descriptor) AS rank FROM reaching),
choices AS (
    SELECT id AS target_id, steps, guesses, rank * 2 AS choice FROM ranked
    UNION ALL
    SELECT source_id, steps, guesses + guess, min(rank * 2 + guess) FROM junctions JOIN ranked ON id = target_id GROUP BY ALL
),
chosen_hops AS (
    SELECT source_id, min(choice) AS choice
    FROM callers
    JOIN ranked s ON s.id = source_id
    JOIN choices c ON c.target_id = callers.target_id AND c.steps = s.steps - 1 AND c.guesses = s.guesses
    GROUP BY source_id
)
SELECT source_id AS id, r.id AS next_id, choice % 2 = 1 AS is_guess FROM chosen_hops JOIN ranked r ON rank = choice // 2;

CREATE TEMP TABLE starts AS
WITH
-- Whoever calls a constructor or a static method from outside runs the class's initializers first.
initializing AS (
    SELECT member_id AS id, r.steps + 1 AS steps, r.guesses, r.id AS next_id, false AS is_guess, label AS tie
    FROM (FROM members WHERE name = '<init>'
        OR (has_flag(access_flags, 'static') AND starts_with(descriptor, '(') AND name <> '<clinit>')) m
    JOIN junctions j ON j.source_id = class_key(m.place_id, 'initialized')
    JOIN reaching r ON r.id = j.target_id
    WHERE member_id NOT IN (FROM goals)
),
best AS (
    FROM (SELECT id, steps, guesses, next_id, is_guess, '' AS tie FROM distances JOIN hops USING (id) UNION ALL
        FROM initializing)
    QUALIFY row_number() OVER (PARTITION BY id ORDER BY steps, guesses, tie) = 1
),
-- A bridge stands for a method only where its class has no other of that name, as when it inherits from a hidden class.
bridges AS (FROM members WHERE member_id >= 0 AND has_flag(access_flags, 'synthetic') AND has_flag(access_flags, 'public')),
doubles AS (
    SELECT b.member_id
    FROM (FROM members WHERE NOT has_flag(access_flags, 'synthetic'))
    JOIN few('bridges') b USING (place_id, name)
),
listed AS (
    SELECT b.*, path, p.name AS class_name, m.name, descriptor,
        has_flag(access_flags, 'public')
            AND (has_flag(class_flags, 'public') OR (m.name = 'main' AND has_flag(access_flags, 'static')))
            AND id NOT IN (FROM doubles)
            AND (is_own OR NOT getvariable('is_of_own')) AS is_public
    FROM best b
    JOIN members m ON member_id = id
    JOIN places p USING (place_id)
    JOIN chosen USING (archive_id)
)
FROM listed;

CREATE TEMP TABLE shown AS
SELECT row_number() OVER () AS row_id, *
FROM (
    FROM starts
    WHERE is_public OR getvariable('is_detail')
    ORDER BY guesses, steps, path, class_name, name, descriptor
    LIMIT getvariable('rows_wanted'));

SET VARIABLE remark = concat_ws(' ',
    (SELECT format('Linked {:,} classes of {:,} archives.', (SELECT count(*) FROM loaded), count(*)) FROM chosen),
    getvariable('about_class_path'),
    (SELECT 'The class path neither has nor names the target.' FROM goals HAVING count(*) = 0),
    (SELECT format('Methods that reach it: {:,}, of which {:,} are listed as public, {:,} of them without a guess.', count(*),
        count(*) FILTER (is_public), count(*) FILTER (is_public AND guesses = 0)) FROM starts),
    (SELECT format('Calls that could not be resolved: {:,} of {:,}. Calls through reflection or a method handle, which are not followed: {:,}.',
            count(*) FILTER (member_id IS NULL), count(*), count(*) FILTER (member_id IN (
                SELECT member_id FROM (FROM members WHERE member_id < 0) m JOIN places p USING (place_id)
                WHERE (p.name || '#' || m.name) IN ('java/lang/reflect/Method#invoke',
                    'java/lang/reflect/Constructor#newInstance',
                    'java/lang/Class#newInstance')
                        OR (p.name = 'java/lang/invoke/MethodHandle' AND starts_with(m.name, 'invoke')))))
        FROM sites JOIN (FROM links WHERE tag IN ('Methodref', 'InterfaceMethodref')) USING (class_id, constant_index)),
    (SELECT format('Archives and classes of the class path that could not be read: {:,}.', count(*))
        FROM unread HAVING count(*) > 0));

WITH RECURSIVE
labelled AS MATERIALIZED (SELECT id, label, next_id, is_guess FROM reaching LEFT JOIN hops USING (id)),
walked AS (
    SELECT row_id, next_id, is_guess, '' AS via FROM shown
    UNION ALL
    SELECT row_id, l.next_id, l.is_guess, via || if(w.is_guess, ' ~> ', ' -> ') || label FROM walked w
    JOIN labelled l ON l.id = w.next_id
)
SELECT path, class_name, name || descriptor AS method, steps, guesses, regexp_replace(via, '^ (-> )?', '') AS via
FROM shown
JOIN (SELECT row_id, via FROM walked WHERE next_id IS NULL) USING (row_id)
ORDER BY guesses, steps, path, class_name, name, descriptor;
