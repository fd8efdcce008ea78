-- name: jdk-internals
-- question: Which libraries use the JDK's internal classes?
-- counts: Uses of a class in a package that the JDK does not export (encapsulated), in jdk.unsupported (unsupported), or
--   in an internal package that no longer has it (removed, which includes classes of other platforms). A class that
--   the archive itself holds is not counted, nor is reflection.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25

CREATE TEMP TABLE internals AS FROM jdk_internals_among('type_names');

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT u.* EXCLUDE has_own_copy, status, module
    FROM uses_of_types('internals') u
    JOIN internals ON type_name = owner
    WHERE NOT has_own_copy
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || (
    SELECT if(knows_old_internals, '', ' This JDK has no jdeps, so it cannot tell which internal packages were removed.')
    FROM jdk_release);

CREATE TEMP VIEW detail AS FROM list_sites('hits');

SELECT * EXCLUDE commonest FROM rank_libraries('hits');
