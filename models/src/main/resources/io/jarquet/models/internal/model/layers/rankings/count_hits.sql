-- name: count_hits(hits)
-- rows: Counts a table of [hits](writing-reports.md#hits) by its column `label`: `sites` and `embedded_sites` in distinct
--   classes, `classes`, `archives`, `libraries`, and the archives that are in none as `unnamed_archives`. A site is
--   embedded only if it is so in every archive.
-- public: yes

WITH
-- Numbers are grouped several times as fast as names. A `text_key` would double the time, so the names are hashed again
-- four bytes on, where what `hash` overlooked the first time counts.
hashed AS MATERIALIZED (
    SELECT label, class_id, archive_id, sites, embedded_from IS NOT NULL AS is_embedded,
        hash(kind, owner, name, descriptor, api, 'four' || owner, 'four' || name, 'four' || descriptor, 'four' || api) AS use_key
    FROM query_table(hits)
),
labels AS MATERIALIZED (SELECT label, row_number() OVER () AS label_key FROM (SELECT DISTINCT label FROM hashed)),
found AS MATERIALIZED (SELECT h.* EXCLUDE label, label_key FROM hashed h JOIN labels l ON l.label IS NOT DISTINCT FROM h.label),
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
SELECT * EXCLUDE label_key FROM labels JOIN totals USING (label_key) JOIN spread USING (label_key)
