-- rows: `type_references`, with what can be known if the dataset lacks some tables.
-- about: class
-- stored: by type_name, kind, class_id
-- held: yes

WITH
parts AS (
    SELECT class_id, type_name, kind, 1 AS sites FROM (SELECT DISTINCT * EXCLUDE source FROM type_mentions)
    UNION ALL
    SELECT class_id, type_of_entry(tag, text, owner) AS type_name, 'type', sites
    FROM pool_uses
    WHERE sites > 0 AND type_name IS NOT NULL
)
SELECT type_name, kind, class_id, sum(sites)::INTEGER AS sites
FROM parts
ANTI JOIN (SELECT class_id, name AS type_name FROM classes) USING (class_id, type_name)
GROUP BY ALL
