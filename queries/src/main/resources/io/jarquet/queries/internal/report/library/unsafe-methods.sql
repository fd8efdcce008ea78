-- name: unsafe-methods
-- question: Which methods of Unsafe are used, and by whom?
-- counts: Calls, field reads and method handles, by the member's name, so overloads are one. Sites are counted in
--   distinct classes, and embedded_sites are in classes that occur only as embedded copies of a library.
-- section: API use
-- chart: bar libraries by member

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT *, name AS api, name AS member
    FROM member_references
    JOIN class_homes USING (class_id)
    WHERE owner IN ('sun/misc/Unsafe', 'jdk/internal/misc/Unsafe')
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS
SELECT owner, member, path, class_name, method_name, method_descriptor, pc, embedded_from,
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM locate_hits('hits')
ORDER BY ALL;

WITH
labelled AS (SELECT *, {owner: owner, member: name} AS label FROM hits),
per_holder AS (
    SELECT label, holder, count(DISTINCT class_id) AS classes FROM labelled JOIN archive_libraries USING (archive_id) GROUP BY ALL
),
leaders AS (
    SELECT label, array_to_string(min_by(holder, (-classes, holder), 3), ', ') AS top_libraries FROM per_holder GROUP BY label
)
SELECT unnest(label), sites, embedded_sites, classes, archives, libraries, top_libraries
FROM count_hits('labelled')
JOIN leaders USING (label)
ORDER BY libraries DESC, sites DESC, label;
