-- rows: One row per library that an archive is or holds; see [Components](dependencies.md#components).
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: group_id The library's Maven group.
-- column: artifact_id Its artifact.
-- column: version Its version; for a guess, the earliest of `likely_versions`.
-- column: purl Its package URL.
-- column: how `is` or `embeds`.
-- column: version_from `coordinates`, the `checksum` of an archive that has them, a `pom.properties`, or a `guess` from
--   fingerprints.
-- column: kind How it is embedded: `nested` as an archive, `copied`, `relocated`, or `declared` by a `pom.properties` alone.
-- column: found_in The path of the nested archive that is or holds it.
-- column: likely_versions For a guess, the versions of the corpus that match best, as a list.
-- column: share For a guess, the part of their classes that match.
WITH RECURSIVE
named AS MATERIALIZED (FROM archives WHERE group_id IS NOT NULL),
identities AS MATERIALIZED (
    SELECT archive_id, group_id, artifact_id, version, classifier, kind AS extension, 'coordinates' AS version_from FROM named
    UNION
    SELECT a.archive_id, n.group_id, n.artifact_id, n.version, n.classifier, n.kind, 'checksum'
    FROM archives a
    JOIN named n USING (sha256)
    WHERE a.group_id IS NULL
),
stated AS (
    SELECT DISTINCT archive_id, group_id, artifact_id, if(contains(version, '${'), NULL, version) AS stated_version
    FROM embedded_poms
),
matched AS (
    SELECT archive_id, split_part(library, ':', 1) AS group_id, split_part(library, ':', 2) AS artifact_id, kind, share,
        list_transform(list_sort(list_transform(versions, lambda v: [version_key(v), v])), lambda pair: pair[2]) AS guesses
    FROM library_matches
),
inside AS (
    SELECT archive_id, group_id, artifact_id, coalesce(stated_version, guesses[1]) AS version,
        if(kind IN ('nested', 'renamed'), 'is', 'embeds') AS how,
        if(kind IN ('nested', 'renamed'), NULL, coalesce(kind, 'declared')) AS kind,
        CASE WHEN stated_version IS NOT NULL THEN 'pom.properties' WHEN guesses IS NOT NULL THEN 'guess' END AS version_from,
        CASE WHEN stated_version IS NULL THEN guesses END AS likely_versions,
        CASE WHEN stated_version IS NULL THEN share END AS share
    FROM stated
    FULL JOIN matched USING (archive_id, group_id, artifact_id)
),
own AS MATERIALIZED (
    SELECT *, 'is' AS how FROM identities
    UNION ALL BY NAME
    FROM inside ANTI JOIN identities USING (archive_id, group_id, artifact_id)
),
nestings AS (
    SELECT archive_id, path, parent_archive_id AS holder_id FROM archives WHERE parent_archive_id IS NOT NULL
    UNION ALL
    SELECT n.archive_id, n.path, a.parent_archive_id
    FROM nestings n
    JOIN archives a ON a.archive_id = n.holder_id
    WHERE a.parent_archive_id IS NOT NULL
),
-- The classes.jar of an Android library is that library, and no copy of it.
held AS (
    FROM (
        SELECT o.* REPLACE (holder_id AS archive_id, 'embeds' AS how, coalesce(kind, 'nested') AS kind), path AS found_in
        FROM own o
        JOIN nestings USING (archive_id))
    ANTI JOIN (FROM identities WHERE extension = 'aar') USING (archive_id, group_id, artifact_id, version)
)
SELECT archive_id, group_id, artifact_id, version,
    concat('pkg:maven/', url_encode(group_id), '/', url_encode(artifact_id), '@' || url_encode(version),
        '?' || nullif(concat_ws('&', 'classifier=' || url_encode(classifier), 'type=' || url_encode(nullif(extension, 'jar'))), ''))
        AS purl,
    how, version_from, kind, found_in, likely_versions, share
FROM (FROM own UNION ALL BY NAME FROM held)
