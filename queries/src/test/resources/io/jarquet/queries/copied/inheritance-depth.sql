-- name: inheritance-depth
-- question: Which libraries have the deepest chains of superclasses?
-- counts: Distinct classes, without interfaces and modules. One that extends Object has depth 1. A superclass is looked
--   for in the same archive, then the JDK, then the latest library that has it. A class whose chain breaks off or runs
--   in a cycle is incomplete, and has no depth.
-- section: JDK
-- chart: bar max_depth by library
-- limit: 25
-- page: no

-- Going down from Object never enters a cycle or a broken chain.
CREATE TEMP TABLE depths AS
WITH RECURSIVE descent AS (
    SELECT place_id, 0 AS depth FROM jarquet_places WHERE name = 'java/lang/Object' AND super_name IS NULL
    UNION ALL
    SELECT p.place_id, depth + 1 FROM descent d JOIN jarquet_parents p ON p.parent_id = d.place_id WHERE p.is_superclass
)
SELECT a.group_id || ':' || a.artifact_id AS library, a.path, archive_id, class_id, c.name AS class_name, c.super_name, depth
FROM jarquet_places
JOIN classes c USING (class_id)
JOIN archives a USING (archive_id)
LEFT JOIN descent USING (place_id)
WHERE NOT has_flag(access_flags, 'interface') AND NOT has_flag(access_flags, 'module');

CREATE TEMP VIEW detail AS
SELECT library, path, class_name, super_name, depth FROM depths ORDER BY depth DESC NULLS LAST, path, class_name, super_name;

WITH distinct_classes AS (
    SELECT coalesce(library, path) AS library, class_name, max(depth) AS depth FROM depths GROUP BY 1, class_id, class_name
)
SELECT
    library,
    max(depth) AS max_depth,
    round(avg(depth), 2) AS mean_depth,
    count(*) AS classes,
    count(*) - count(depth) AS incomplete,
    min_by(class_name, (-depth, class_name)) FILTER (depth IS NOT NULL) AS deepest_class
FROM distinct_classes
GROUP BY library
ORDER BY max_depth DESC NULLS LAST, mean_depth DESC, library;
