-- name: uses_of_missing_internals(types)
-- rows: The [hits](writing-reports.md#hits) that name a member of one of the JDK's `type_name`s in a table, or of a subtype,
--   and resolve to nothing that the class may use. `is_new` says whether the [earlier JDK](jdk.md#planning-an-upgrade) had
--   the member, and is NULL without one.
-- public: yes
-- selected: by archive_id

WITH
named AS (SELECT type_name AS name FROM query_table(types)),
heirs AS MATERIALIZED (FROM classes_below('named')),
asked AS MATERIALIZED (
    SELECT archive_id, r.* FROM (FROM member_references r SEMI JOIN heirs h ON h.name = r.owner) r
    JOIN class_places USING (class_id)
),
owners AS (SELECT owner AS name FROM asked),
hierarchy AS MATERIALIZED (FROM graph_above('owners', preferring([]))),
started AS MATERIALIZED (
    WITH sought AS (SELECT *, owner AS sought FROM asked) SELECT * RENAME (found_id AS start_id)
        FROM look_up('sought', 'hierarchy')
),
declared AS (FROM declarations_in('hierarchy', 'asked')),
-- A missing class on the way might have the member, and one of the JDK that is not public or protected (5) is of no use.
failing AS MATERIALIZED (
    FROM started
    ANTI JOIN (
        FROM search_members('started', 'hierarchy', 'declared')
        WHERE access_flags IS NULL OR (is_resolution AND (place_id > 0 OR access_flags & 5 <> 0))
    ) USING (start_id, name, descriptor)
),

-- The earlier JDK is asked at each of its classes that the search passed.
jdk_places AS MATERIALIZED (FROM hierarchy WHERE ordinal = 0 AND class_id IS NULL),
passed AS MATERIALIZED (
    SELECT DISTINCT start_id, j.name AS owner, f.name, descriptor
    FROM failing f
    JOIN (SELECT root_id, place_id FROM descend('jdk_places', 'hierarchy') UNION ALL SELECT place_id, place_id
        FROM jdk_places) d
        ON d.place_id = start_id AND (d.root_id = start_id OR f.name <> '<init>')
    JOIN jdk_places j ON j.place_id = d.root_id
),
old_places AS MATERIALIZED (SELECT place_id, name AS owner FROM jdk_facts_earlier_parents WHERE ordinal = 0),
old_graph AS (
    SELECT e.*, p.place_id AS parent_id FROM jdk_facts_earlier_parents e LEFT JOIN old_places p ON p.owner = e.parent_name
),
old_starts AS (SELECT place_id AS start_id, name, descriptor FROM passed JOIN old_places USING (owner)),
old_members AS (
    SELECT place_id, name, descriptor, access_flags
    FROM (FROM jdk_facts_earlier_members SEMI JOIN passed USING (name, descriptor) WHERE is_present)
    JOIN old_places USING (owner)
),
had AS (
    SELECT DISTINCT p.start_id, p.name, p.descriptor, true AS was_there
    FROM passed p
    JOIN old_places o USING (owner)
    JOIN search_members('old_starts', 'old_graph', 'old_members') s ON s.start_id = o.place_id AND s.name = p.name
        AND s.descriptor = p.descriptor
    WHERE is_resolution AND access_flags & 5 <> 0
)
SELECT archive_id, class_id, kind, owner, name, descriptor, sites, api_name(owner, name, descriptor) AS api,
    CASE WHEN earlier_jdk_release() IS NOT NULL THEN was_there IS NOT NULL END AS is_new
FROM failing
SEMI JOIN (FROM passed WHERE owner IN (FROM named)) USING (start_id, name, descriptor)
LEFT JOIN had USING (start_id, name, descriptor)
