-- name: jarquet_totals(found)
-- rows: `describe_hits` of a table of sites.

WITH single AS (FROM jarquet_site_hits(found))
FROM describe_hits('single')
