-- name: archive_api(api_archive)
-- rows: The API of the archive with this id: its public classes (`owner`), and the public and protected members (`name`,
--   `descriptor`) of those and of the archive's other classes that they inherit from, each with its `access_flags`.
-- public: yes

WITH RECURSIVE
chosen AS (SELECT api_archive AS archive_id),
own AS MATERIALIZED (SELECT * RENAME (name AS owner) FROM own_classes('chosen')),
held_ids AS MATERIALIZED (FROM few('own')),
edges AS MATERIALIZED (
    SELECT owner, super_name AS parent_name FROM own
    UNION ALL
    SELECT owner, name FROM interfaces_of('held_ids') JOIN own USING (class_id)
),
reachable AS (
    SELECT owner FROM own WHERE is_visible
    UNION
    SELECT parent_name FROM edges SEMI JOIN reachable USING (owner)
)
SELECT owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor, access_flags FROM own WHERE is_visible
UNION
SELECT owner, name, descriptor, m.access_flags
FROM (
    SELECT class_id, name, descriptor, access_flags FROM methods_of('held_ids')
    UNION ALL
    SELECT class_id, name, descriptor, access_flags FROM fields_of('held_ids')
) m
JOIN (FROM own SEMI JOIN reachable USING (owner)) USING (class_id)
WHERE m.access_flags & 5 <> 0 AND name <> '<clinit>' AND (name <> '<init>' OR is_visible)
