-- rows: Each pool entry, with the number of instructions that name it as `sites`.
-- about: class

WITH
-- A scan has counted them since format 2.
uncounted AS (SELECT class_id FROM constants WHERE use_count IS NULL AND constant_index = 1),
counted AS (
    SELECT class_id, constant_index, count(*)::INTEGER AS sites
    FROM optional_instructions
    SEMI JOIN uncounted USING (class_id)
    WHERE constant_index IS NOT NULL
    GROUP BY ALL
)
SELECT class_id, constant_index, tag, text, owner, name, descriptor, coalesce(use_count, c.sites, 0) AS sites
FROM constants
LEFT JOIN counted c USING (class_id, constant_index)
