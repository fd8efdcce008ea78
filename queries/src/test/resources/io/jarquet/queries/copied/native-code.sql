-- name: native-code
-- question: Which libraries declare native methods or call restricted ones?
-- counts: Methods declared native, and calls of or references to a method that the JDK marks as restricted, such as
--   System.loadLibrary. Both need --enable-native-access from JDK 24.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25
-- page: no

CREATE TEMP TABLE restricted AS
SELECT class_id, constant_index, jarquet_api(owner, name, descriptor) AS api
FROM constants
SEMI JOIN (FROM jdk_members WHERE is_present AND is_restricted) USING (owner, name, descriptor);

CREATE TEMP TABLE hits AS
SELECT DISTINCT archive_id, class_id, method_index, NULL::INTEGER AS field_index, pc, kind, api
FROM (
    SELECT class_id, method_index, pc, kind, api
    FROM jarquet_instructions('restricted')
    JOIN restricted USING (class_id, constant_index)
    UNION ALL
    SELECT class_id, method_index, NULL, 'native', jarquet_api(c.name, m.name, m.descriptor)
    FROM methods m
    JOIN classes c USING (class_id)
    WHERE has_flag(m.access_flags, 'native'))
JOIN entries USING (class_id);

CREATE OR REPLACE TEMP TABLE hits AS FROM jarquet_with_origins('hits');

SET VARIABLE remark = (FROM jarquet_totals('hits')) || (
    SELECT CASE WHEN knows_restricted THEN '' ELSE ' JDK ' || release
        || ' is too old to know which methods are restricted, so only native methods are counted; name JDK 22 or later'
        || ' with --jdk.' END
    FROM jdk_release);

CREATE TEMP VIEW detail AS FROM jarquet_detail('hits');

SELECT
    coalesce(library, path) AS library,
    count(DISTINCT site) AS sites,
    count(DISTINCT site) - count(DISTINCT site) FILTER (embedded_from IS NULL) AS embedded_sites,
    count(DISTINCT class_id) AS classes,
    count(DISTINCT archive_id) AS archives,
    count(DISTINCT site) FILTER (kind = 'native') AS native_methods,
    CASE WHEN (SELECT knows_restricted FROM jdk_release) THEN count(DISTINCT site) FILTER (kind <> 'native') END
        AS restricted_calls
FROM jarquet_sites('hits')
GROUP BY 1
ORDER BY sites DESC, 1;
