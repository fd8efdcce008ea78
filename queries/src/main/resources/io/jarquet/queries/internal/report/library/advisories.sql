-- name: advisories
-- question: Which archives are, embed or depend on a release that an advisory names?
-- counts: One row for each advisory, file on disk and way in which the file is exposed. It depends on a release if a project
--   gets that with it, or gets an archive that embeds it. The status is unknown if the version is not known, if it is a
--   guess that does not match in full, or if the advisory's ranges cannot place it. Sources and Javadoc are left out.
--   Whether the faulty code is ever called is not judged.
-- section: Libraries
-- param: osv An OSV file, a folder of them, or the zip in which a database is published.
-- input: osv
-- page: no

SET VARIABLE osv = '';

CREATE TEMP TABLE files AS
FROM archives a
ANTI JOIN archives holder ON holder.archive_id = a.parent_archive_id
WHERE coalesce(classifier, '') NOT IN ('sources', 'test-sources', 'javadoc')
    OR archive_id IN (SELECT archive_id FROM archive_contents WHERE class_entries > 0);

CREATE TEMP TABLE held AS
SELECT archive_id, how, c.group_id, c.artifact_id, c.version, version_from, found_in[length(path) + 3:] AS found_in,
    a.group_id AS to_group_id, a.artifact_id AS to_artifact_id, a.version AS host_version, a.classifier AS host_classifier,
    parent_archive_id IS NULL AS is_on_disk, if(share < 1, [NULL], coalesce(likely_versions, [c.version])) AS versions
FROM whole_components() c
SEMI JOIN osv_advisories USING (group_id, artifact_id)
JOIN whole_archives() a USING (archive_id);

CREATE TEMP TABLE exposures AS
WITH gets AS MATERIALIZED (
    SELECT archive_id, to_group_id, to_artifact_id, to_version, to_classifier,
        concat(via || ' > ', to_group_id, ':', to_artifact_id, ':', coalesce(to_version, '?')) AS chain
    FROM osv_dependents
    JOIN (FROM files WHERE parent_archive_id IS NULL) USING (group_id, artifact_id, version)
)
SELECT archive_id, how, group_id, artifact_id, version, version_from, found_in AS chain, versions
FROM held
SEMI JOIN files USING (archive_id)
UNION
SELECT archive_id, 'depends', to_group_id, to_artifact_id, to_version, if(to_version IS NULL, NULL, 'pom'), chain, [to_version]
FROM gets
UNION
-- If the version of the archive that embeds it is not known, neither is that of the copy.
SELECT g.archive_id, 'depends', group_id, artifact_id, if(to_version IS NULL, NULL, version),
    if(to_version IS NULL, NULL, version_from), chain || ' (embeds it)', if(to_version IS NULL, [NULL], versions)
FROM gets g
JOIN held h USING (to_group_id, to_artifact_id)
WHERE how = 'embeds' AND is_on_disk AND coalesce(to_version = host_version, true)
    AND to_classifier IS NOT DISTINCT FROM host_classifier;

CREATE TEMP TABLE findings AS
SELECT advisory, archive_id, how, e.group_id, e.artifact_id, e.version, version_from, chain,
    if(bool_and(verdict = 'affected' AND (e.version IS NOT NULL OR chain NOT LIKE '%:? (embeds it)')), 'affected', 'unknown') AS status,
    max_by(fixed_in, version_key(fixed_in)) AS fixed_in
FROM (SELECT *, unnest(versions) AS candidate FROM exposures) e
JOIN osv_verdicts v ON v.group_id = e.group_id AND v.artifact_id = e.artifact_id AND v.version IS NOT DISTINCT FROM candidate
GROUP BY ALL
HAVING bool_or(verdict <> 'unaffected');

SET VARIABLE remark = concat_ws(' ',
    (SELECT format('Files that are affected: {:,} of {:,}, and {:,} more may be.', count(*) FILTER (is_affected),
        (SELECT count(*) FROM files), count(*) FILTER (NOT is_affected))
    FROM (SELECT bool_or(status = 'affected') AS is_affected FROM findings GROUP BY archive_id)),
    getvariable('osv_remark'),
    (SELECT 'Archives that could not be identified: ' || nullif(count(*), 0) || '.'
    FROM archives
    ANTI JOIN (FROM components WHERE how = 'is') USING (archive_id)),
    (SELECT 'Libraries that the advisories name and the corpus has no classes of, whose copies are found only by a pom.properties: '
        || nullif(count(DISTINCT (group_id, artifact_id)), 0) || '.'
    FROM osv_advisories
    ANTI JOIN (FROM whole_archives() SEMI JOIN (FROM whole_archive_contents() WHERE class_entries > 0) USING (archive_id))
        USING (group_id, artifact_id)),
    (FROM describe_dependency_gaps()));

SELECT advisory, path, how, f.group_id || ':' || f.artifact_id AS library, f.version, status, version_from, fixed_in, severity,
    chain, aliases, summary
FROM findings f
JOIN osv_advisories USING (advisory, group_id, artifact_id)
JOIN files USING (archive_id)
ORDER BY status, list_position(['is', 'embeds', 'depends'], how), advisory, path, root, library, f.version, chain, version_from;
