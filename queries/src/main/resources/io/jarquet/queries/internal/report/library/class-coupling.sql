-- name: class-coupling
-- question: Which classes depend on the most others?
-- counts: fan_out is the other classes that a class names, and fan_in the classes of the whole corpus that name it, where all
--   versions of one count once. The versions of a class share a row, which has their highest figures.
-- section: Members
-- chart: bar fan_out by class_name
-- limit: 25

CREATE TEMP TABLE widest AS
SELECT name AS class_name, max(e.fan_out) AS fan_out, max(e.fan_out_beyond_java) AS fan_out_beyond_java, list(class_id) AS versions
FROM efferent_coupling e
JOIN classes USING (class_id)
GROUP BY name
ORDER BY fan_out DESC, class_name
LIMIT getvariable('rows_wanted');

WITH
users AS (FROM afferent_coupling SEMI JOIN widest ON class_name = type_name),
spread AS (
    SELECT class_name, count(DISTINCT archive_id) AS archives, min(holder) AS library
    FROM (SELECT class_name, unnest(versions) AS class_id FROM widest)
    JOIN class_homes USING (class_id)
    JOIN archive_libraries USING (archive_id)
    GROUP BY class_name
)
SELECT class_name, fan_out, fan_out_beyond_java, coalesce(fan_in, 0) AS fan_in, archives, library
FROM widest
JOIN spread USING (class_name)
LEFT JOIN users ON type_name = class_name
ORDER BY fan_out DESC, class_name;
