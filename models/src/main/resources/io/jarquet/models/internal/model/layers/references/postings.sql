-- name: postings(uses_table)
-- rows: The rows of a table (`owner`, `name`, `descriptor`, `kind`, `class_id`, `sites`) in that order, with the sites of
--   equal ones added up. Sorting rows of long texts is slow, so it sorts each text once, with a list of numbers.

WITH
lists AS MATERIALIZED (
    SELECT *, list_unique([x >> 32 FOR x IN packed]) < len(packed) AS has_repeats
    FROM (
        SELECT owner, name, descriptor, kind, list((class_id << 32) + sites) AS packed
        FROM query_table(uses_table)
        GROUP BY ALL)
),
merged AS (
    SELECT owner, name, descriptor, kind, list((class_id << 32) + sites) AS packed
    FROM (
        SELECT owner, name, descriptor, kind, x >> 32 AS class_id, sum(x & 4294967295)::BIGINT AS sites
        FROM (SELECT * EXCLUDE packed, unnest(packed) AS x FROM lists WHERE has_repeats)
        GROUP BY ALL)
    GROUP BY ALL
)
SELECT owner, name, descriptor, kind, x >> 32 AS class_id, (x & 4294967295)::INTEGER AS sites
FROM (
    SELECT * EXCLUDE packed, unnest(list_sort(packed)) AS x
    FROM (SELECT * EXCLUDE has_repeats FROM lists WHERE NOT has_repeats UNION ALL FROM merged ORDER BY 1, 2, 3, 4))
