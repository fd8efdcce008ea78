-- name: deprecated-for-removal
-- question: Which libraries use API that the JDK has marked for removal?
-- counts: Uses of a class or member that is @Deprecated(forRemoval = true) in this JDK, or of any member of such a class,
--   through a subtype too, and methods that directly override one. What is already gone is in removed-jdk-api.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25
-- page: no

CREATE TEMP TABLE doomed_classes AS SELECT name FROM jdk_classes WHERE is_present AND is_for_removal;

CREATE TEMP TABLE doomed_types AS FROM jarquet_type_names('/') WHERE type_name IN (FROM doomed_classes);

CREATE TEMP TABLE doomed_members AS
SELECT owner AS class_name, name, descriptor, is_for_removal AS is_marked
FROM jdk_members
WHERE is_present AND (is_for_removal OR owner IN (FROM doomed_classes));

-- A member that only goes with its class has a common name, such as toString, so it is sought only below that class.
CREATE TEMP TABLE heirs AS
WITH RECURSIVE descent AS (
    SELECT place_id FROM jarquet_places WHERE place_id < 0 AND name IN (FROM doomed_classes)
    UNION
    SELECT p.place_id FROM descent d JOIN jarquet_parents p ON p.parent_id = d.place_id
)
SELECT DISTINCT class_id, name FROM descent JOIN jarquet_places USING (place_id);

-- A reference that names a doomed class is counted with the uses of that class.
CREATE TEMP TABLE member_references AS
SELECT DISTINCT class_id, constant_index, owner, k.name, k.descriptor
FROM constants k
JOIN (SELECT name, descriptor, bool_or(is_marked) AS is_marked FROM doomed_members GROUP BY ALL) USING (name, descriptor)
WHERE owner NOT IN (FROM doomed_classes) AND CASE
    WHEN k.name = '<init>' THEN owner IN (SELECT class_name FROM doomed_members)
    ELSE is_marked OR owner IN (SELECT name FROM heirs)
END;

-- A reference is searched for from the class that it names, and an override from each direct supertype.
CREATE TEMP TABLE searches AS
FROM jarquet_starts('member_references')
UNION ALL BY NAME
SELECT archive_id, class_id, method_index, m.name, m.descriptor, parent_id AS start_id
FROM (
    FROM methods SEMI JOIN (FROM doomed_members WHERE is_marked) USING (name, descriptor)
    UNION
    FROM methods SEMI JOIN heirs USING (class_id)) m
JOIN jarquet_places USING (class_id)
JOIN jarquet_parents USING (place_id)
WHERE jarquet_can_override(m.name, m.access_flags);

CREATE TEMP TABLE resolved AS
SELECT DISTINCT archive_id, class_id, constant_index, method_index, jarquet_api(class_name, name, descriptor) AS api
FROM searches
JOIN (FROM jarquet_search('searches', NULL) WHERE is_resolution) USING (start_id, name, descriptor)
SEMI JOIN doomed_members USING (class_name, name, descriptor);

CREATE TEMP TABLE hits AS
SELECT archive_id, class_id, method_index, field_index, pc, kind, jarquet_api(type_name, s.name, descriptor) AS api
FROM jarquet_type_sites('doomed_types') s
JOIN entries USING (class_id)
UNION BY NAME
SELECT archive_id, class_id, i.method_index, pc, kind, api
FROM jarquet_instructions('resolved') i
JOIN resolved USING (class_id, constant_index)
UNION BY NAME
SELECT archive_id, class_id, method_index, 'override' AS kind, api FROM resolved WHERE method_index IS NOT NULL;

-- Tools that rewrite classes can leave a reference that no instruction uses.
INSERT INTO hits BY NAME
SELECT DISTINCT archive_id, class_id, 'mention' AS kind, api FROM resolved ANTI JOIN hits USING (archive_id, class_id, api);

CREATE OR REPLACE TEMP TABLE hits AS FROM jarquet_with_origins('hits');

SET VARIABLE remark = (FROM jarquet_totals('hits'));

CREATE TEMP VIEW detail AS FROM jarquet_detail('hits');

FROM jarquet_ranking('hits');
