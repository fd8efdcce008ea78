-- name: jarquet_hit_places(hits)
-- rows: Each row of a table that has a `class_id`, at every place where its class occurs.

SELECT h.*, o.archive_id, o.root, o.path, o.entry_name, o.class_name, o.library, l.holder, e.library AS embedded_from
FROM query_table(hits) h
JOIN class_occurrences o USING (class_id)
JOIN archive_libraries l USING (archive_id)
LEFT JOIN embedded_classes e USING (archive_id, entry_index)
