-- name: newer-jdk-api
-- question: Which classes need a newer JDK than their class version says?
-- counts: Uses of a class or member that came after the release of the using class, as when a build for Java 8 links
--   to the ByteBuffer.flip() of Java 9. Under META-INF/versions/N, the release is at least N. Code that checks the
--   release before it makes the call is counted too. A call through a class with a missing supertype is not.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25
-- page: no

SET VARIABLE oldest = (FROM jarquet_needs_history());

-- An arrival is certain only if the JDK describes the release before it.
CREATE TEMP MACRO arrival(releases, described) AS
    CASE WHEN (releases & -releases) >> 1 & described <> 0 THEN jarquet_first_release(releases) END;

CREATE TEMP TABLE new_types AS
SELECT text, type_name, arrival(releases, described) AS needs_release
FROM jarquet_type_names('/')
JOIN jarquet_jdk('classes') c ON c.name = type_name
WHERE needs_release IS NOT NULL;

-- A mention alone, such as an entry of InnerClasses, and an annotation are never linked.
CREATE TEMP TABLE type_sites AS FROM jarquet_type_sites('new_types') WHERE kind NOT IN ('mention', 'annotation');

CREATE TEMP TABLE new_members AS
SELECT DISTINCT h.name, h.descriptor
FROM jarquet_jdk('histories') h
JOIN jdk_classes c ON c.name = h.owner
WHERE jarquet_first_release(h.releases) > c.first_release;

CREATE TEMP TABLE starts AS FROM jarquet_member_starts('new_members');

CREATE TEMP TABLE ways AS FROM jarquet_search('starts', NULL);

CREATE TEMP TABLE resolved AS
SELECT *, arrival(releases, described) AS needs_release
FROM jarquet_member_histories('starts', 'ways')
WHERE is_complete AND needs_release > jarquet_first_release(class_releases);

CREATE TEMP TABLE hits AS
WITH
needs AS (
    SELECT archive_id, class_id, method_index, field_index, pc, kind, jarquet_api(type_name, name, descriptor) AS api,
        needs_release
    FROM jarquet_foreign('type_sites')
    JOIN (SELECT DISTINCT type_name, needs_release FROM new_types) USING (type_name)
    UNION
    SELECT archive_id, class_id, method_index, NULL, pc, kind, api, needs_release
    FROM jarquet_instructions('resolved')
    JOIN resolved USING (class_id, constant_index)
),
claims AS (
    SELECT archive_id, class_id, min(greatest(major_version - 44, release)) AS class_release
    FROM class_occurrences
    GROUP BY ALL
)
SELECT archive_id, class_id, method_index, field_index, pc, kind, api, class_release, max(needs_release) AS needs_release
FROM needs
JOIN claims USING (archive_id, class_id)
WHERE needs_release > class_release
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE hits AS FROM jarquet_with_origins('hits');

SET VARIABLE remark = (FROM jarquet_totals('hits')) || (
    SELECT format(' This JDK can tell only what arrived in Java {} to {}.', oldest_release + 1, release) FROM jdk_release);

CREATE TEMP VIEW detail AS FROM jarquet_detail('hits');

FROM jarquet_ranking('hits');
