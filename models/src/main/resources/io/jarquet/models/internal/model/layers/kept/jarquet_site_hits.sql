-- name: jarquet_site_hits(found)
-- rows: A table of sites as hits of one site each.

SELECT archive_id, class_id, kind, method_index AS owner, field_index AS name, pc AS descriptor, api, 1 AS sites, embedded_from
FROM query_table(found)
