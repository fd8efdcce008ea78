-- name: unsafe-methods
-- question: Which methods of Unsafe are used, and by whom?
-- counts: Calls, field reads and method handles, by the member's name, so overloads are one. Sites are counted in
--   distinct classes, and embedded_sites are in classes that occur only as embedded copies of a library.
-- section: API use
-- chart: bar libraries by member
-- page: no

CREATE TEMP TABLE hits AS
SELECT class_id, method_name, method_descriptor, pc, owner, name AS member
FROM member_uses
WHERE owner IN ('sun/misc/Unsafe', 'jdk/internal/misc/Unsafe');

SET VARIABLE remark = (FROM jarquet_hit_totals('hits'));

CREATE TEMP VIEW detail AS
SELECT owner, member, path, class_name, method_name, method_descriptor, pc, embedded_from
FROM jarquet_hit_places('hits')
ORDER BY ALL;

WITH
tallies AS (
    SELECT owner, member, class_id, count(*) AS sites FROM hits GROUP BY ALL
),
places AS MATERIALIZED (FROM jarquet_hit_places('tallies')),
per_class AS (
    SELECT owner, member, class_id, sites, bool_and(embedded_from IS NOT NULL) AS is_embedded FROM places GROUP BY ALL
),
per_member AS (
    SELECT owner, member, sum(sites)::BIGINT AS sites, sum(if(is_embedded, sites, 0))::BIGINT AS embedded_sites,
        count(*) AS classes
    FROM per_class
    GROUP BY ALL
),
per_holder AS (
    SELECT owner, member, holder, library, count(DISTINCT archive_id) AS archives, count(DISTINCT class_id) AS classes
    FROM places
    GROUP BY ALL
),
holders AS (
    SELECT owner, member, sum(archives)::BIGINT AS archives, count(library) AS libraries,
        array_to_string(list(holder ORDER BY classes DESC, holder)[:3], ', ') AS top_libraries
    FROM per_holder
    GROUP BY owner, member
)
FROM per_member
JOIN holders USING (owner, member)
ORDER BY libraries DESC, sites DESC, owner, member;
