-- name: with_origins(hits)
-- rows: Adds `embedded_from` to each row of a table with an `archive_id` and a `class_id`: the library of which the class
--   is an [embedded copy](embedded-libraries.md) there, or NULL.
-- public: yes

WITH found AS MATERIALIZED (FROM query_table(hits))
SELECT f.*, embedded_from
FROM found f
LEFT JOIN (
    SELECT archive_id, class_id, min(library) AS embedded_from
    FROM embedded_entries
    SEMI JOIN found USING (archive_id, class_id)
    GROUP BY ALL
) USING (archive_id, class_id)
