-- name: inheritance-depth
-- question: Which libraries have the deepest chains of superclasses?
-- counts: Distinct classes, without interfaces and modules. One that extends Object has depth 1. A superclass is looked
--   for in the same archive, then the JDK, then the latest library that has it. A class whose chain breaks off or runs
--   in a cycle is incomplete, and has no depth.
-- section: JDK
-- chart: bar max_depth by library
-- limit: 25

CREATE TEMP TABLE depths AS FROM class_depths JOIN archive_libraries USING (archive_id);

CREATE TEMP VIEW detail AS
SELECT library, path, class_name, super_name, depth
FROM depths
JOIN archives USING (archive_id)
ORDER BY depth DESC NULLS LAST, path, class_name, super_name;

WITH distinct_classes AS (
    SELECT holder AS library, class_name, max(depth) AS depth FROM depths GROUP BY holder, class_id, class_name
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
