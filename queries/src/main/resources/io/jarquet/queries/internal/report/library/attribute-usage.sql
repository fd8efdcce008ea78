-- name: attribute-usage
-- question: Which attributes do classes carry, where, and at what cost in bytes?
-- counts: Attributes of distinct classes, and the archives and libraries that hold such a class. Bytes include the
--   six-byte header; those of Code and Record include the attributes inside them, which also have rows of their own.
-- section: Attributes and features
-- chart: bar bytes by name, location

WITH
per_class AS (
    SELECT name, location, class_id, count(*) AS attributes, sum(length::BIGINT + 6) AS bytes
    FROM attributes
    GROUP BY ALL
),
totals AS (
    SELECT name, location, sum(attributes) AS attributes, sum(bytes) AS bytes, count(*) AS classes
    FROM per_class
    GROUP BY ALL
),
spread AS (
    SELECT name, location, count(*) AS archives, count(DISTINCT library) AS libraries
    FROM (SELECT DISTINCT name, location, archive_id FROM per_class JOIN class_homes USING (class_id))
    JOIN archive_libraries USING (archive_id)
    GROUP BY ALL
)
SELECT name, location, attributes, bytes, classes, archives, libraries
FROM totals
JOIN spread USING (name, location)
ORDER BY bytes DESC, name, location;
