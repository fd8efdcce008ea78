-- rows: A number for each class that survives relocation: a hash of its name without the package, and of the name and
--   instruction count of each method. Types, pool order, strings and debug information play no part. Some relocators
--   put a $ before each name. A trivial class, which could match by chance, has no row.
-- about: class
-- stored: by class_id

WITH bodies AS (
    SELECT class_id, sum(hash(name, instruction_count) >> 24) AS body, sum(coalesce(instruction_count, 8)) AS weight
    FROM methods
    GROUP BY class_id
    HAVING weight >= 40
)
SELECT class_id, package, hash(simple_name(name, package), body) AS fingerprint, weight::BIGINT AS weight
FROM bodies
JOIN classes USING (class_id)
