-- name: native-code
-- question: Which libraries declare native methods or call restricted ones?
-- counts: Methods declared native, and calls of or references to a method that the JDK marks as restricted, such as
--   System.loadLibrary. Both need --enable-native-access from JDK 24.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25

CREATE TEMP TABLE hits AS
WITH
natives AS MATERIALIZED (FROM methods WHERE has_flag(access_flags, 'native')),
per_class AS (
    FROM member_references SEMI JOIN (FROM jdk_members WHERE is_present AND is_restricted) USING (owner, name, descriptor)
    UNION ALL BY NAME
    SELECT class_id, 'native' AS kind, c.name AS owner, m.name, m.descriptor, 1 AS sites
    FROM natives m
    JOIN classes c USING (class_id)
),
found AS (SELECT *, api_name(owner, name, descriptor) AS api FROM per_class JOIN class_homes USING (class_id))
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || (
    SELECT CASE WHEN knows_restricted THEN '' ELSE ' JDK ' || release
        || ' is too old to know which methods are restricted, so only native methods are counted; name JDK 22 or later'
        || ' with --jdk.' END
    FROM jdk_release);

CREATE TEMP VIEW detail AS FROM list_sites('hits');

WITH declared AS (FROM hits WHERE kind = 'native')
SELECT library, r.sites, r.embedded_sites, r.classes, r.archives, coalesce(d.sites, 0) AS native_methods,
    CASE WHEN (SELECT knows_restricted FROM jdk_release) THEN r.sites - native_methods END AS restricted_calls
FROM rank_libraries('hits') r
LEFT JOIN rank_libraries('declared') d USING (library)
ORDER BY r.sites DESC, library;
