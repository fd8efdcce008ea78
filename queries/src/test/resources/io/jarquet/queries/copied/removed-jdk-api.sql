-- name: removed-jdk-api
-- question: Which libraries use classes or members that the JDK no longer has?
-- counts: Uses of what an earlier release had and this JDK lacks, through a subtype too, and of removed internals. A
--   class that the archive itself holds is not counted. One that another library supplies, as jaxb-api does
--   javax.xml.bind, is counted, and --detail marks it is_in_corpus.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library
-- limit: 25
-- page: no

SET VARIABLE oldest = (FROM jarquet_needs_history());

CREATE TEMP TABLE removed_types AS
WITH type_names AS MATERIALIZED (FROM jarquet_type_names('/'))
SELECT text, type_name, last_release
FROM type_names
LEFT JOIN jdk_classes c ON c.name = type_name
WHERE NOT c.is_present OR type_name IN (SELECT type_name FROM jarquet_internal_types('type_names') WHERE status = 'removed');

CREATE TEMP TABLE type_sites AS FROM jarquet_type_sites('removed_types');

CREATE TEMP TABLE removed_members AS
SELECT DISTINCT h.name, h.descriptor
FROM jarquet_jdk('histories') h
JOIN jdk_classes c ON c.name = h.owner
WHERE c.is_present AND jarquet_last_release(h.releases) < c.last_release;

CREATE TEMP TABLE starts AS FROM jarquet_member_starts('removed_members');

CREATE TEMP TABLE ways AS FROM jarquet_search('starts', NULL);

CREATE TEMP TABLE resolved AS
FROM jarquet_member_histories('starts', 'ways') WHERE jarquet_last_release(releases) < (SELECT release FROM jdk_release);

CREATE TEMP TABLE hits AS
SELECT archive_id, class_id, method_index, field_index, pc, kind, jarquet_api(type_name, name, descriptor) AS api,
    last_release, type_name IN (SELECT name FROM jarquet_places) AS is_in_corpus
FROM jarquet_foreign('type_sites')
JOIN (SELECT DISTINCT type_name, last_release FROM removed_types) USING (type_name)
UNION
SELECT archive_id, class_id, method_index, NULL, pc, kind, api, jarquet_last_release(releases), false
FROM jarquet_instructions('resolved')
JOIN resolved USING (class_id, constant_index);

CREATE OR REPLACE TEMP TABLE hits AS FROM jarquet_with_origins('hits');

SET VARIABLE remark = (FROM jarquet_totals('hits'))
    || ' This JDK knows the API of Java ' || getvariable('oldest') || ' and later.';

CREATE TEMP VIEW detail AS FROM jarquet_detail('hits');

FROM jarquet_ranking('hits');
