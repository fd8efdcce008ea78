-- What the classes of other libraries take from one archive, by name: a class of it that they mention (`name` is NULL),
-- a member that they refer to, or a method that they may override. `owner` is the archive's class that is named, or
-- the nearest one above an outside class that is. An archive with its own copy of that class is no user of it.
CREATE OR REPLACE TEMP MACRO jarquet_outside_uses(used_archive) AS TABLE
WITH RECURSIVE
offered AS MATERIALIZED (
    SELECT DISTINCT c.name AS owner
    FROM jarquet_whole_entries()
    JOIN jarquet_whole_classes() c USING (class_id)
    WHERE archive_id = used_archive AND c.name <> 'module-info'
),
edges AS MATERIALIZED (
    SELECT class_id, c.name, parent
    FROM (
        SELECT class_id, super_name AS parent FROM jarquet_whole_classes()
        UNION ALL SELECT class_id, name FROM jarquet_whole_interfaces()
    )
    JOIN jarquet_whole_classes() c USING (class_id)
    WHERE c.name NOT IN (FROM offered) AND parent <> 'java/lang/Object'
),
heirs(heir, owner) AS (
    SELECT owner, owner FROM offered
    UNION
    SELECT e.name, h.owner FROM heirs h JOIN edges e ON e.parent = h.heir
),
members AS MATERIALIZED (
    SELECT class_id, c.name AS heir, m.name, m.descriptor, m.access_flags
    FROM (FROM jarquet_whole_classes() WHERE name IN (SELECT heir FROM heirs EXCEPT FROM offered)) c
    JOIN (
        SELECT class_id, name, descriptor, access_flags FROM jarquet_whole_methods()
        UNION ALL SELECT class_id, name, descriptor, access_flags FROM jarquet_whole_fields()
    ) m USING (class_id)
),
versions AS MATERIALIZED (
    SELECT *, count(*) OVER (PARTITION BY heir, owner) AS versions
    FROM (SELECT DISTINCT class_id, e.name AS heir, h.owner FROM edges e JOIN heirs h ON h.heir = e.parent)
),
heir_members AS MATERIALIZED (
    FROM versions JOIN members USING (class_id, heir)
),
-- The outside classes on the way up from each heir. What one declares in all its versions hides the archive's member.
ways(heir, owner, step) AS (
    SELECT e.name, o.owner, e.name FROM offered o JOIN edges e ON e.parent = o.owner
    UNION
    SELECT e.name, w.owner, unnest([w.step, e.name]) FROM ways w JOIN edges e ON e.parent = w.heir
),
hidden AS (
    SELECT heir, owner, name, descriptor
    FROM ways
    JOIN (
        SELECT heir AS step, owner, name, descriptor
        FROM heir_members
        GROUP BY heir, owner, name, descriptor, versions
        HAVING count(*) >= versions
    ) USING (step, owner)
),
-- What all the names start with, which spares most texts the regular expression.
stem AS (
    SELECT low[:coalesce(list_position([low[i] = high[i] FOR i IN range(1, length(low) + 1)], false) - 1, length(low))]
    FROM (SELECT min(owner) AS low, max(owner) AS high FROM offered)
),
mentions AS (
    SELECT class_id, text AS owner FROM jarquet_whole_constants() WHERE tag = 'Class'
    UNION ALL
    SELECT class_id, unnest(regexp_extract_all(text, 'L([^;<:]+)[;<]', 1))
    FROM jarquet_whole_constants()
    WHERE tag = 'Utf8' AND contains(text, 'L' || (FROM stem))
),
taken AS (
    SELECT class_id, owner, NULL AS name, NULL AS descriptor, 'mention' AS how, NULL AS heir
    FROM mentions
    SEMI JOIN offered USING (owner)
    UNION
    SELECT class_id, h.owner, name, descriptor, 'reference', heir
    FROM (SELECT class_id, owner AS heir, name, descriptor FROM jarquet_whole_constants() WHERE owner IS NOT NULL)
    JOIN heirs h USING (heir)
    ANTI JOIN hidden USING (heir, owner, name, descriptor)
    UNION
    SELECT class_id, owner, name, descriptor, 'override', NULL
    FROM heir_members
    WHERE descriptor LIKE '(%' AND name NOT LIKE '<%' AND access_flags & 10 = 0 -- neither private nor static
),
own_copies AS (
    SELECT archive_id, c.name AS owner
    FROM jarquet_whole_entries()
    JOIN jarquet_whole_classes() c USING (class_id)
    WHERE c.name IN (FROM offered)
)
SELECT DISTINCT archive_id, a.root, a.path, a.group_id || ':' || a.artifact_id AS library, class_id, c.name AS class_name,
    t.owner, t.name, t.descriptor, t.how
FROM taken t
JOIN (SELECT archive_id, class_id FROM jarquet_whole_entries()) USING (class_id)
JOIN jarquet_whole_archives() a USING (archive_id)
JOIN jarquet_whole_classes() c USING (class_id)
ANTI JOIN own_copies USING (archive_id, owner)
-- Where the archive holds the heir that it names, that version's member hides the other.
ANTI JOIN (SELECT archive_id, heir, m.name, descriptor FROM members m JOIN jarquet_whole_entries() USING (class_id)) own
    ON own.archive_id = a.archive_id AND own.heir = t.heir AND own.name = t.name AND own.descriptor = t.descriptor
ANTI JOIN (FROM jarquet_whole_archives() WHERE archive_id = used_archive) u
    ON u.group_id = a.group_id AND u.artifact_id = a.artifact_id;
