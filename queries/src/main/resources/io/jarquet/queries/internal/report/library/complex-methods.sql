-- name: complex-methods
-- question: Which methods have the highest cyclomatic complexity?
-- counts: One more than a method's conditional jumps, switch targets and catch blocks, in distinct classes. The versions of a
--   method share a row, that of the most complex, and archives counts the archives with a version above the threshold.
-- section: Code
-- param: over List the methods whose complexity is above this.
-- chart: bar complexity by class_name, method
-- limit: 25

SET VARIABLE over = 10;

CREATE TEMP TABLE complex AS FROM method_complexity WHERE complexity > getvariable('over');

SET VARIABLE remark = (
    SELECT format('Above {}: {:,} of {:,} methods with code.', getvariable('over'), (SELECT count(*) FROM complex), count(code_length))
    FROM methods);

WITH
named AS MATERIALIZED (
    SELECT c.name AS class_name, m.name || m.descriptor AS method, x.*
    FROM complex x
    JOIN methods m USING (class_id, method_index)
    JOIN classes c USING (class_id)
),
worst AS MATERIALIZED (
    SELECT class_name, method, complexity, branches, cases, catches
    FROM named
    QUALIFY row_number() OVER (PARTITION BY class_name, method ORDER BY complexity DESC, branches DESC, cases DESC) = 1
    ORDER BY complexity DESC, class_name, method
    LIMIT getvariable('rows_wanted')
)
SELECT w.*, count(DISTINCT archive_id) AS archives, min(holder) AS library
FROM worst w
JOIN (SELECT class_id, class_name, method FROM named) USING (class_name, method)
JOIN class_homes USING (class_id)
JOIN archive_libraries USING (archive_id)
GROUP BY ALL
ORDER BY w.complexity DESC, class_name, method;
