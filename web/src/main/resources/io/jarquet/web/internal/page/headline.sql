-- name: headline
-- question: Which figures open the page?

SELECT
    (SELECT count(*) FROM archives) AS archives,
    (SELECT count(DISTINCT library) FROM archive_libraries) AS libraries,
    (SELECT count(*) FROM classes) AS classes,
    (SELECT sum(class_entries)::BIGINT FROM archive_contents) AS class_entries,
    count(*) AS methods,
    sum(instruction_count)::BIGINT AS instructions
FROM methods;
