-- name: embedded-libraries
-- question: Which archives hold another library, whether nested, copied or relocated?
-- counts: One row for each archive and library of the corpus found in it. classes are those that match by fingerprint,
--   which trivial ones lack. The likely version is the one that a pom.properties in the archive declares, if the evidence
--   names one, and otherwise a guess: those of the corpus that match best. share is the part of those that matches. A low
--   share means that classes were removed, or that the corpus lacks the version. --only and --latest choose the hosts.
-- section: Libraries
-- param: library Only this GROUP:ARTIFACT, where * is any text.

SET VARIABLE library = '*';

CREATE TEMP MACRO is_wanted(name) AS name GLOB trim(getvariable('library'));

-- A library that cannot be found must not pass for one that is embedded nowhere.
SET VARIABLE remark = (
    SELECT CASE WHEN count(*) > 0 OR trim(getvariable('library')) = '*'
        THEN 'Only libraries that the corpus holds with their coordinates are found. The table embedded_poms may name more.'
        ELSE error('no archive with classes has the GROUP:ARTIFACT ' || getvariable('library')
            || ', so its copies cannot be found; correct the name, or scan a release of it too') END
    FROM whole_archives()
    SEMI JOIN (FROM whole_archive_contents() WHERE class_entries > 0) USING (archive_id)
    WHERE is_wanted(group_id || ':' || artifact_id));

CREATE TEMP VIEW detail AS
SELECT o.path, e.library, e.kind, o.class_name, e.original_name
FROM embedded_classes e
JOIN class_occurrences o USING (archive_id, entry_index)
WHERE is_wanted(e.library)
ORDER BY o.path, o.root, e.library, o.class_name, entry_index;

SELECT host.path, e.library, e.kind,
    array_to_string([v[2] FOR v IN list_sort([(version_key(version), version) FOR version IN e.versions])], ', ')
        AS likely_versions,
    e.classes, round(e.share, 3) AS share,
    concat_ws('; ',
        CASE
            WHEN e.kind = 'nested' THEN a.path[length(host.path) + 3:]
            WHEN e.moves[1].package = e.moves[1].original_package THEN e.moves[1].package
            ELSE e.moves[1].original_package || ' -> ' || e.moves[1].package
        END,
        CASE WHEN e.has_pom THEN 'pom.properties' END) AS evidence
FROM embeddings e
JOIN archives a USING (archive_id)
JOIN archives host ON host.archive_id = if(e.kind = 'nested', a.parent_archive_id, a.archive_id)
WHERE is_wanted(e.library)
ORDER BY host.path, host.root, e.library, e.kind, evidence;
