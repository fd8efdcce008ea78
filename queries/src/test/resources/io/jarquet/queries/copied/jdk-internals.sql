-- name: jdk-internals
-- question: Which libraries use the JDK's internal classes?
-- counts: Uses of a class in a package that the JDK does not export (encapsulated), in jdk.unsupported (unsupported), or
--   in an internal package that no longer has it (removed, which includes classes of other platforms). A class that
--   the archive itself holds is not counted, nor is reflection.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25
-- page: no

CREATE TEMP TABLE internals AS
WITH type_names AS (FROM jarquet_type_names('/'))
FROM jarquet_internal_types('type_names');

CREATE TEMP TABLE uses AS FROM jarquet_type_sites('internals');

CREATE TEMP TABLE hits AS
SELECT archive_id, class_id, method_index, field_index, pc, kind, jarquet_api(type_name, name, descriptor) AS api,
    status, module
FROM jarquet_foreign('uses')
JOIN (SELECT DISTINCT type_name, status, module FROM internals) USING (type_name);

CREATE OR REPLACE TEMP TABLE hits AS FROM jarquet_with_origins('hits');

SET VARIABLE remark = (FROM jarquet_totals('hits')) || (
    SELECT CASE WHEN knows_old_internals THEN ''
        ELSE ' This JDK has no jdeps, so it cannot tell which internal packages were removed.' END
    FROM jdk_release);

CREATE TEMP VIEW detail AS FROM jarquet_detail('hits');

FROM jarquet_ranking('hits');
