-- name: newer-jdk-api
-- question: Which classes need a newer JDK than their class version says?
-- counts: Uses of a class or member that came after the release of the using class, as when a build for Java 8 links
--   to the ByteBuffer.flip() of Java 9. Under META-INF/versions/N, the release is at least N. Code that checks the
--   release before it makes the call is counted too. A call through a class with a missing supertype is not.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25

SET VARIABLE oldest = oldest_jdk_release();

CREATE TEMP TABLE new_types AS SELECT name AS type_name, added_in FROM jdk_classes WHERE added_in IS NOT NULL;

CREATE TEMP TABLE new_members AS FROM jdk_member_changes WHERE is_added;

-- A mention alone, such as an entry of InnerClasses, and an annotation are never linked.
CREATE TEMP TABLE needs AS
SELECT u.* EXCLUDE has_own_copy, added_in
FROM uses_of_types('new_types') u
JOIN new_types ON type_name = owner
WHERE kind NOT IN ('mention', 'annotation') AND NOT has_own_copy
UNION ALL BY NAME
SELECT * EXCLUDE (last_release, is_complete) FROM uses_of_jdk_history('new_members') WHERE is_complete AND added_in IS NOT NULL;

CREATE TEMP TABLE hits AS
WITH
claims AS (
    SELECT archive_id, class_id, min(greatest(major_version - 44, release)) AS class_release
    FROM class_occurrences
    SEMI JOIN needs USING (archive_id, class_id)
    GROUP BY ALL
),
found AS (
    SELECT * EXCLUDE added_in, max(added_in) AS needs_release
    FROM needs
    JOIN claims USING (archive_id, class_id)
    WHERE added_in > class_release
    GROUP BY ALL
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'))
    || format(' This JDK can tell only what arrived in Java {} to {}.', getvariable('oldest') + 1, (SELECT release FROM jdk_release))
    || describe_missing();

CREATE TEMP VIEW detail AS FROM list_sites('hits');

SELECT * EXCLUDE commonest FROM rank_libraries('hits');
