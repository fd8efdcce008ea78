-- What the application's own code can reach. An override counts once its class is instantiated, by code or perhaps by
-- reflection: as a provider of a service that is used, through a class literal, or through its name in a string.
CREATE OR REPLACE TEMP VIEW events AS SELECT unnest(['initialized', 'created']) AS event;

CREATE OR REPLACE TEMP TABLE routes AS
WITH
constructors AS MATERIALIZED (FROM members WHERE name = '<init>' AND member_id >= 0),
names AS (SELECT class_id AS place_id, replace(name, '/', '.') AS text FROM loaded),
literals AS (
    SELECT class_id, constant_index, owner_id AS place_id FROM links WHERE tag = 'Class' AND owner_id >= 0
    UNION ALL
    SELECT class_id, constant_index, place_id FROM constants_of('loaded') JOIN names USING (text) WHERE tag = 'String'
),
reflected AS MATERIALIZED (
    SELECT member_key(class_id, method_index) AS source_id, place_id
    FROM sites
    JOIN literals USING (class_id, constant_index)
    WHERE opcode IN ('ldc', 'ldc_w') AND role IS NULL
    UNION
    SELECT class_key(s.place_id, 'reflected'), p.place_id
    FROM services_of('chosen')
    JOIN names s ON s.text = service
    JOIN names p ON p.text = provider
    UNION
    -- The JDK looks for the providers of its own services.
    SELECT NULL, place_id
    FROM services_of('chosen')
    JOIN names ON text = provider
    WHERE replace(service, '.', '/') IN (SELECT name FROM jdk_places)
)
SELECT source_id, target_id, class_key(receiver_id, 'constructed') AS needed_id
FROM call_graph('graph', 'ancestry', 'members', 'sites', 'links', 'lambdas')
WHERE kind IS NULL OR kind NOT IN ('field', 'implementation')
UNION ALL SELECT member_id, class_key(place_id, 'constructed'), NULL FROM constructors
UNION ALL SELECT source_id, class_key(place_id, 'reflected'), NULL FROM reflected
UNION ALL SELECT class_key(place_id, 'reflected'), member_id, NULL FROM constructors SEMI JOIN reflected USING (place_id)
UNION ALL SELECT DISTINCT class_key(place_id, 'reflected'), class_key(place_id, event), NULL FROM reflected, events;

CREATE OR REPLACE TEMP TABLE gated AS FROM routes WHERE needed_id IS NOT NULL;

CREATE OR REPLACE TEMP TABLE reached AS
WITH RECURSIVE
own AS MATERIALIZED (SELECT class_id AS place_id FROM loaded SEMI JOIN (FROM chosen WHERE is_own) USING (archive_id)),
visited(id) USING KEY (id) AS (
    SELECT member_id FROM members SEMI JOIN own USING (place_id)
    UNION SELECT class_key(place_id, event) FROM own, events
    UNION SELECT target_id FROM routes WHERE source_id IS NULL
    UNION
    SELECT DISTINCT target_id
    FROM (
        SELECT target_id FROM routes SEMI JOIN visited v ON v.id = source_id WHERE needed_id IS NULL
        UNION ALL
        SELECT target_id FROM gated SEMI JOIN recurring.visited a ON a.id = source_id
        SEMI JOIN recurring.visited b ON b.id = needed_id)
    ANTI JOIN recurring.visited seen ON seen.id = target_id
)
FROM visited;

CREATE OR REPLACE TEMP TABLE used AS
WITH named AS (
    SELECT place_id FROM members SEMI JOIN reached ON id = member_id
    UNION
    SELECT owner_id FROM (FROM sites SEMI JOIN reached ON id = member_key(class_id, method_index))
    JOIN links USING (class_id, constant_index)
    UNION
    SELECT class_id FROM loaded SEMI JOIN (FROM chosen WHERE is_own) USING (archive_id)
)
SELECT DISTINCT root_id AS place_id FROM ancestry SEMI JOIN named USING (place_id);

-- A method that a class lacks matters if it is called. The JDK may call its own.
CREATE OR REPLACE TEMP TABLE judged_faults AS
WITH called AS (
    SELECT DISTINCT name, descriptor, true AS is_called FROM members WHERE member_id < 0 OR member_id IN (FROM reached)
)
SELECT f.*, (name IS NULL OR is_called IS NOT NULL) AND CASE
    WHEN method_index IS NOT NULL THEN member_key(class_id, method_index) IN (FROM reached)
    WHEN name IS NOT NULL THEN class_key(class_id, 'constructed') IN (FROM reached)
    ELSE class_id IN (FROM used)
END AS is_reached
FROM faults f
LEFT JOIN called USING (name, descriptor);
