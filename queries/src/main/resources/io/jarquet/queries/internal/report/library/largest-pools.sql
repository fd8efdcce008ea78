-- name: largest-pools
-- question: Which constant pools are nearest to the limit?
-- counts: Distinct classes by constant_pool_count, which cannot pass 65,535, with the first archive that holds each.
-- section: Constant pool
-- chart: bar percent_of_limit by class_name, path
-- limit: 25

WITH
largest AS (
    SELECT class_id, name, constant_pool_count, sha256
    FROM classes
    ORDER BY constant_pool_count DESC, name, sha256
    LIMIT getvariable('rows_wanted')
)
SELECT
    name AS class_name,
    constant_pool_count,
    round(100 * constant_pool_count / 65535, 1) AS percent_of_limit,
    count(DISTINCT archive_id) AS archives,
    min(path) AS path
FROM largest
JOIN class_occurrences USING (class_id)
GROUP BY name, constant_pool_count, sha256
ORDER BY constant_pool_count DESC, name, sha256;
