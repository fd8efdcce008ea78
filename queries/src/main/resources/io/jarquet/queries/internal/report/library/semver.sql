-- name: semver
-- question: How many major, minor and patch upgrades break their API, and whom would that hit?
-- counts: Upgrades from one release of a library to the next one in the corpus, for all, then by the year of the new
--   release, then by library. One is `breaking` if a change that is not internal breaks binaries. `unstable` is from 0.x,
--   or from or to a pre-release. A client is a release that declares the old version, counted once for each upgrade, and
--   it is hit if its own use of anything, internal or not, may no longer link.
-- section: Libraries
-- page: no

CREATE TEMP TABLE judged AS
WITH
chosen AS (FROM upgrades WHERE old_archive_id IN (SELECT archive_id FROM archives)),
declared AS (
    SELECT dependency_group_id || ':' || dependency_artifact_id AS library, dependency_version AS old_version, archive_id,
        group_id || ':' || artifact_id || ':' || version AS client
    FROM (FROM whole_dependencies() WHERE classifier IS NULL AND scope IS DISTINCT FROM 'test')
    JOIN whole_archives() USING (group_id, artifact_id, version)
    SEMI JOIN (FROM whole_archive_contents() WHERE class_entries > 0) USING (archive_id)
),
hit AS (SELECT DISTINCT library, old_version, archive_id, true AS is_hit FROM whole_api_change_users() WHERE breaks_binary),
clients AS (
    SELECT library, old_version, count(DISTINCT client) AS clients, count(DISTINCT client) FILTER (is_hit) AS clients_hit,
        string_agg(DISTINCT client, ', ' ORDER BY client) FILTER (is_hit) AS hit
    FROM declared
    LEFT JOIN hit USING (library, old_version, archive_id)
    GROUP BY ALL
)
SELECT u.*, coalesce(year(built_at)::VARCHAR, 'undated') AS year, coalesce(clients, 0) AS clients,
    coalesce(clients_hit, 0) AS clients_hit, hit
FROM chosen u
JOIN archives USING (archive_id)
LEFT JOIN clients USING (library, old_version);

SET VARIABLE remark = (
    SELECT format(
        'Of {:,} upgrades, {:,} have classes that could not be read, {:,} have supertypes that the corpus lacks, and {:,} now'
        || ' inherit members from outside (see the view upgrades). Dependencies whose version is unknown or a range, so that they make'
        || ' no client: {:,}.',
        count(*), count(*) FILTER (unread_classes > 0), count(*) FILTER (missing_supertypes > 0), count(*) FILTER (unseen_members > 0),
        (SELECT count(*) FROM whole_dependencies()
            WHERE (dependency_version IS NULL OR dependency_version[1] IN ('[', '('))
                AND dependency_group_id || ':' || dependency_artifact_id IN (SELECT library FROM judged)))
    FROM judged);

CREATE TEMP VIEW detail AS
SELECT library, old_version, new_version, level, year, changes, binary_breaks, source_breaks, internal_breaks, clients,
    clients_hit, hit
FROM judged
ORDER BY library, version_key(new_version), new_version;

FROM (
    SELECT year, library, level, count(*) AS upgrades, count(*) FILTER (binary_breaks > 0) AS breaking,
        round(100 * breaking / upgrades, 1) AS breaking_percent, count(*) FILTER (source_breaks > 0) AS source_breaking,
        sum(clients)::BIGINT AS clients, sum(clients_hit)::BIGINT AS clients_hit
    FROM judged
    GROUP BY GROUPING SETS ((level), (year, level), (library, level)))
ORDER BY library NULLS FIRST, year NULLS FIRST, list_position(['major', 'minor', 'patch', 'unstable', 'other'], level);
