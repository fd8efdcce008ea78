-- rows: The constants that each dynamic constant or call site (`dynamic_index`) is made from, however deep. `role` is
--   `bootstrap` for a bootstrap method, and `handle` for an argument.
-- about: class

WITH RECURSIVE
dynamics AS MATERIALIZED (
    SELECT class_id, constant_index, bootstrap_index FROM constants WHERE bootstrap_index IS NOT NULL
),
nestings AS MATERIALIZED (
    SELECT class_id, a.bootstrap_index, d.bootstrap_index AS nested_index
    FROM optional_bootstrap_arguments a
    JOIN dynamics d USING (class_id, constant_index)
),
nested AS (
    FROM dynamics SEMI JOIN nestings USING (class_id, bootstrap_index)
    UNION
    SELECT class_id, constant_index, nested_index FROM nested JOIN nestings USING (class_id, bootstrap_index)
)
SELECT DISTINCT class_id, d.constant_index AS dynamic_index, part.constant_index, part.role
FROM (FROM dynamics UNION ALL FROM few('nested')) d
JOIN (
    SELECT class_id, bootstrap_index, constant_index, 'bootstrap' AS role FROM optional_bootstrap_methods
    UNION ALL
    SELECT class_id, bootstrap_index, constant_index, 'handle' FROM optional_bootstrap_arguments
) part USING (class_id, bootstrap_index)
