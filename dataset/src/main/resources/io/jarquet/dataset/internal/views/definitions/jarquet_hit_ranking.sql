-- Ranks libraries by a table with a `class_id` and a `what` for each site. A class counts once in a library, however
-- many of its archives have it, and is embedded only if it is so in all of them.
CREATE OR REPLACE TEMP MACRO jarquet_hit_ranking(hits) AS TABLE
WITH
tallies AS MATERIALIZED (
    SELECT class_id, what, count(*) AS sites FROM query_table(hits) GROUP BY ALL
),
places AS MATERIALIZED (
    SELECT class_id, archive_id, coalesce(o.library, o.path) AS library, e.library IS NOT NULL AS is_embedded
    FROM class_occurrences o
    SEMI JOIN tallies USING (class_id)
    LEFT JOIN (SELECT archive_id, entry_index, library FROM embedded_classes) e USING (archive_id, entry_index)
),
per_class AS MATERIALIZED (
    SELECT library, class_id, bool_and(is_embedded) AS is_embedded FROM places GROUP BY ALL
),
per_kind AS (
    SELECT library, what, sum(sites) AS sites, sum(if(is_embedded, sites, 0)) AS embedded_sites
    FROM per_class
    JOIN tallies USING (class_id)
    GROUP BY ALL
)
SELECT library, sum(sites)::BIGINT AS sites, sum(embedded_sites)::BIGINT AS embedded_sites, classes, archives,
    array_to_string(list(what ORDER BY sites DESC, what)[:3], ', ') AS commonest
FROM per_kind
JOIN (SELECT library, count(*) AS classes FROM per_class GROUP BY ALL) USING (library)
JOIN (SELECT library, count(DISTINCT archive_id) AS archives FROM places GROUP BY ALL) USING (library)
GROUP BY library, classes, archives;
