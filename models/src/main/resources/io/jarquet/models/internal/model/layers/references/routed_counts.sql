-- rows: The pool entries of `dynamic_routes`, with the number of instructions that use each in a `role`.
-- about: class
-- stored: by class_id, constant_index

SELECT r.class_id, r.constant_index, r.role, sum(d.sites)::INTEGER AS sites
FROM dynamic_routes r
JOIN (FROM pool_counts WHERE tag IN ('InvokeDynamic', 'Dynamic')) d
    ON d.class_id = r.class_id AND d.constant_index = r.dynamic_index
GROUP BY ALL
