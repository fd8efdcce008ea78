-- Each row of a table that has a `class_id`, at every place where its class occurs. `embedded_from` is the library of
-- which the class is an embedded copy there, and `holder` the archive's library or, if it has none, its path.
CREATE OR REPLACE TEMP MACRO jarquet_hit_places(hits) AS TABLE
SELECT h.*, o.archive_id, o.root, o.path, o.entry_name, o.class_name, o.library, coalesce(o.library, o.path) AS holder,
    e.library AS embedded_from
FROM query_table(hits) h
JOIN class_occurrences o USING (class_id)
LEFT JOIN embedded_classes e USING (archive_id, entry_index);
