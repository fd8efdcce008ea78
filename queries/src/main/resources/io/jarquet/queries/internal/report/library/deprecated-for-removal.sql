-- name: deprecated-for-removal
-- question: Which libraries use API that the JDK has marked for removal?
-- counts: Uses of a class or member that is @Deprecated(forRemoval = true) in this JDK, or of any member of such a class,
--   through a subtype too, and methods that override one. What is already gone is in removed-jdk-api.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25

CREATE TEMP TABLE doomed_types AS SELECT name AS type_name FROM jdk_classes WHERE is_present AND is_for_removal;

CREATE TEMP TABLE doomed_members AS
SELECT owner, name, descriptor
FROM jdk_members
WHERE is_present AND NOT has_flag(access_flags, 'private') AND (is_for_removal OR owner IN (FROM doomed_types));

-- A reference that names a doomed class is among the uses of that class.
CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT * EXCLUDE has_own_copy FROM uses_of_types('doomed_types')
    UNION ALL BY NAME
    SELECT * EXCLUDE api_class FROM uses_of_members('doomed_members') WHERE kind = 'override' OR owner NOT IN (FROM doomed_types)
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || describe_missing();

CREATE TEMP VIEW detail AS FROM list_sites('hits');

SELECT * EXCLUDE commonest FROM rank_libraries('hits');
