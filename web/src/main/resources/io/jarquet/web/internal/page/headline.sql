-- name: headline
-- question: Which figures open the page?

WITH
of_entries AS (
    SELECT count(class_id) AS class_entries FROM entries
),
of_classes AS (
    SELECT count(*) AS distinct_classes FROM classes
),
of_methods AS (
    SELECT count(*) AS methods, coalesce(sum(instruction_count), 0)::BIGINT AS instructions FROM methods
)
SELECT
    (SELECT format('{:,}', count(*)) FROM archives) AS "archives",
    (SELECT format('{:,}', nullif(count(DISTINCT group_id || ':' || artifact_id), 0)) FROM archives) AS "libraries",
    format('{:,}', distinct_classes) AS "distinct classes",
    format('{:.1f}%', 100 - 100 * distinct_classes / nullif(class_entries, 0)) AS "of entries are copies",
    format('{:,}', methods) AS "methods",
    format('{:,}', instructions) AS "instructions"
FROM of_entries, of_classes, of_methods;
