-- name: jarquet_sites(found)
-- rows: A table of sites, with what they are counted by.

SELECT h.*, (h.class_id, h.method_index, h.field_index, h.pc, h.kind, h.api) AS site,
    a.group_id || ':' || a.artifact_id AS library, a.path
FROM query_table(found) h
JOIN archives a USING (archive_id)
