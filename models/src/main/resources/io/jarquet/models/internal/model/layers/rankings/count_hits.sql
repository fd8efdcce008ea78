-- name: count_hits(hits)
-- rows: Counts a table of [hits](writing-reports.md#hits) by its column `label`: `sites` and `embedded_sites` in distinct
--   classes, `classes`, `archives`, `libraries`, and the archives that are in none as `unnamed_archives`. A site is
--   embedded only if it is so in every archive.
-- public: yes

WITH
found AS MATERIALIZED (FROM query_table(hits)),
per_use AS (
    SELECT label, class_id, max(sites) AS sites, bool_and(embedded_from IS NOT NULL) AS is_embedded
    FROM found
    GROUP BY label, class_id, kind, owner, name, descriptor, api
),
totals AS (
    SELECT label, sum(u.sites)::BIGINT AS sites, sum(if(is_embedded, u.sites, 0))::BIGINT AS embedded_sites,
        count(DISTINCT class_id) AS classes
    FROM per_use u
    GROUP BY label
),
spread AS (
    SELECT label, count(*) AS archives, count(DISTINCT library) AS libraries, count(*) - count(library) AS unnamed_archives
    FROM (SELECT DISTINCT label, archive_id FROM found)
    JOIN archive_libraries USING (archive_id)
    GROUP BY label
)
SELECT t.*, s.* EXCLUDE label FROM totals t JOIN spread s ON s.label IS NOT DISTINCT FROM t.label
