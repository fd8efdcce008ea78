-- name: list_change_hits(changes, hits)
-- rows: Each row of a table of `change_hits` with its change, which is in a table of `change_columns`.

SELECT new_id, place, change, kind, c.class_name AS api_class, java_member(name, descriptor) AS member, how, archive_id, class_id,
    h.class_name, h.breaks_binary, h.breaks_source, is_internal
FROM (FROM query_table(changes) WHERE role = 'change') c
JOIN query_table(hits) h USING (new_id, place)
