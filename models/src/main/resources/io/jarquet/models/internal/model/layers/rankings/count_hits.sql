-- name: count_hits(hits)
-- rows: Counts a table of [hits](writing-reports.md#hits) by its column `label`: `sites` and `embedded_sites` in distinct
--   classes, `classes`, `archives`, `libraries`, and the archives that are in none as `unnamed_archives`. A site is
--   embedded only if it is so in every archive.
-- public: yes

WITH
-- Numbers are grouped several times as fast as names.
found AS MATERIALIZED (
    SELECT label, hash(label) AS label_key, class_id, hash(kind, owner, name, descriptor, api) AS use_key, archive_id, sites,
        embedded_from IS NOT NULL AS is_embedded
    FROM query_table(hits)
),
per_use AS (
    SELECT label_key, class_id, max(sites) AS sites, bool_and(is_embedded) AS is_embedded
    FROM found
    GROUP BY label_key, class_id, use_key
),
totals AS (
    SELECT label_key, sum(u.sites)::BIGINT AS sites, sum(if(is_embedded, u.sites, 0))::BIGINT AS embedded_sites,
        count(DISTINCT class_id) AS classes
    FROM per_use u
    GROUP BY label_key
),
spread AS (
    SELECT label_key, count(*) AS archives, count(DISTINCT library) AS libraries, count(*) - count(library) AS unnamed_archives
    FROM (SELECT DISTINCT label_key, archive_id FROM found)
    JOIN archive_libraries USING (archive_id)
    GROUP BY label_key
)
SELECT * EXCLUDE label_key
FROM (SELECT label_key, first(label) AS label FROM found GROUP BY label_key)
JOIN totals USING (label_key)
JOIN spread USING (label_key)
