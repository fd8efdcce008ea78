-- name: rank_libraries(hits)
-- rows: Ranks libraries by their sites in a table of [hits](writing-reports.md#hits): `library`, the counts of
--   `count_hits`, the number of different `apis`, the one that is `most_used`, and the three `commonest`. An archive
--   without coordinates stands under its path.
-- public: yes

WITH
held AS MATERIALIZED (SELECT h.*, holder AS label FROM query_table(hits) h JOIN archive_libraries USING (archive_id)),
per_api AS (
    SELECT label, api, sum(u.sites) AS sites
    FROM (SELECT label, api, max(sites) AS sites FROM held GROUP BY label, class_id, kind, owner, name, descriptor, api) u
    GROUP BY ALL
),
favourites AS (
    SELECT label, count(*) AS apis, min_by(api, (-sites, api), 3) AS top FROM per_api GROUP BY label
)
SELECT label AS library, sites, embedded_sites, classes, archives, apis, top[1] AS most_used,
    array_to_string(top, ', ') AS commonest
FROM count_hits('held')
JOIN favourites USING (label)
ORDER BY sites DESC, library
