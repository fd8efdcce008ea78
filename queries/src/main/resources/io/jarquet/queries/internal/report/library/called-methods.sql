-- name: called-methods
-- question: Which methods are called from the most places?
-- counts: Invoke instructions in distinct classes, and the archives and libraries that hold such a class. The owner is
--   the class that the call names, which may inherit the method. Method references and other uses of invokedynamic are
--   not calls; the view `member_uses` has them.
-- section: Code
-- param: owner Count only the methods of these classes, where * is any text: java.util.*
-- chart: bar sites by owner, name, descriptor
-- limit: 25

SET VARIABLE owner = '*';

CREATE OR REPLACE TEMP TABLE ranking AS
SELECT row_number() OVER () AS method_id, *
FROM (
    SELECT owner, name, descriptor, sum(sites) AS sites, count(*) AS classes
    FROM method_calls
    WHERE owner GLOB replace(getvariable('owner'), '.', '/')
    GROUP BY ALL
    ORDER BY sites DESC, owner, name, descriptor
    LIMIT getvariable('rows_wanted'));

WITH spread AS (
    SELECT method_id, count(*) AS archives, count(DISTINCT library) AS libraries
    FROM (
        SELECT DISTINCT method_id, archive_id
        FROM (SELECT method_id, class_id FROM method_calls JOIN ranking USING (owner, name, descriptor))
        JOIN class_homes USING (class_id))
    JOIN archive_libraries USING (archive_id)
    GROUP BY method_id
)
SELECT owner, name, descriptor, sites, classes, archives, libraries
FROM ranking
JOIN spread USING (method_id)
ORDER BY sites DESC, owner, name, descriptor;
