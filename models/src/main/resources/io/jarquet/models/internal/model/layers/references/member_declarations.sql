-- rows: The fields and methods in the order for finding them by name.
-- about: class
-- stored: by name, descriptor, access_flags, class_id
-- sorted: yes

SELECT name, descriptor, access_flags, unnest(list_sort(class_ids)) AS class_id
FROM (
    SELECT name, descriptor, access_flags, list(class_id) AS class_ids
    FROM (
        SELECT name, descriptor, access_flags, class_id FROM methods
        UNION ALL
        SELECT name, descriptor, access_flags, class_id FROM fields)
    GROUP BY ALL
    ORDER BY name, descriptor, access_flags)
