-- name: jarquet_ranking(found)
-- rows: `rank_libraries` of a table of sites.

WITH single AS (FROM jarquet_site_hits(found))
SELECT * EXCLUDE commonest FROM rank_libraries('single')
