-- name: jarquet_detail(found)
-- rows: `list_sites` of a table of sites.

WITH named AS (FROM name_sites(found))
SELECT * EXCLUDE (class_sha256, class_flags, method_flags) FROM site_table('named')
