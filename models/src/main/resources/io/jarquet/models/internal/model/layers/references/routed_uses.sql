-- rows: The handles, classes and strings of `dynamic_routes`, with the number of instructions that use each in a `role`.
-- about: class
-- stored: by class_id, constant_index
-- held: yes

WITH counts AS (
    SELECT r.class_id, r.constant_index, r.role, sum(d.sites)::INTEGER AS sites
    FROM dynamic_routes r
    JOIN (FROM pool_counts WHERE tag LIKE '%Dynamic' AND sites > 0) d
        ON d.class_id = r.class_id AND d.constant_index = r.dynamic_index
    GROUP BY ALL
)
SELECT class_id, constant_index, tag, text, owner, name, descriptor, sites, role
FROM constants
JOIN counts USING (class_id, constant_index)
WHERE tag IN ('MethodHandle', 'Class', 'String')
