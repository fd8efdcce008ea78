-- name: jarquet_detail(found)
-- rows: `list_sites` of a table of sites.

WITH named AS (FROM name_sites(found))
FROM site_table('named')
