-- name: removed-jdk-api
-- question: Which libraries use classes or members that the JDK no longer has?
-- counts: Uses of what an earlier release had and this JDK lacks, through a subtype too, and of removed internals. A
--   class that the archive itself holds is not counted. One that another library supplies, as jaxb-api does
--   javax.xml.bind, is counted, and --detail marks it is_in_corpus.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25

SET VARIABLE oldest = oldest_jdk_release();

CREATE TEMP TABLE removed_types AS
SELECT type_name, last_release, type_name IN (SELECT name FROM whole_classes()) AS is_in_corpus
FROM (
    SELECT name AS type_name FROM jdk_classes WHERE NOT is_present
    UNION
    SELECT type_name FROM jdk_internals_among('type_names') WHERE status = 'removed')
LEFT JOIN jdk_classes ON name = type_name;

CREATE TEMP TABLE removed_members AS FROM jdk_member_changes WHERE is_removed;

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT u.* EXCLUDE has_own_copy, last_release, is_in_corpus
    FROM uses_of_types('removed_types') u
    JOIN removed_types ON type_name = owner
    WHERE NOT has_own_copy
    UNION BY NAME
    SELECT * EXCLUDE (added_in, is_complete), false AS is_in_corpus
    FROM uses_of_jdk_history('removed_members')
    WHERE last_release < (SELECT release FROM jdk_release)
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'))
    || ' This JDK knows the API of Java ' || getvariable('oldest') || ' and later.' || describe_missing();

CREATE TEMP VIEW detail AS FROM list_sites('hits');

SELECT * EXCLUDE commonest FROM rank_libraries('hits');
