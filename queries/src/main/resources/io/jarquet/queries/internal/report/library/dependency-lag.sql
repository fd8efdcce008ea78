-- name: dependency-lag
-- question: How far do the dependencies of each library lag behind their latest releases?
-- counts: The dependencies of each library's latest selected version, but for test scope, beside the latest release that the
--   corpus has of each. releases_behind adds up the later releases in the corpus, and years_behind the time between the
--   two builds where both are known. A range stands for the highest release in it. A dependency is not judged if its
--   version is unknown, or if the corpus has no release of it.
-- section: Libraries
-- chart: bar releases_behind by library
-- limit: 25

CREATE TEMP TABLE releases AS
SELECT group_id || ':' || artifact_id AS dependency, version, age, is_date, version_key(version) AS key, built_at
FROM library_versions
JOIN (SELECT group_id, artifact_id, version, max(built_at) AS built_at FROM whole_archives() GROUP BY ALL)
    USING (group_id, artifact_id, version)
WHERE version NOT ILIKE '%SNAPSHOT';

CREATE TEMP TABLE declared AS
WITH latest AS (
    FROM (FROM archives WHERE parent_archive_id IS NULL)
    JOIN library_versions USING (group_id, artifact_id, version)
    QUALIFY age = min(age) OVER (PARTITION BY group_id, artifact_id)
)
SELECT DISTINCT group_id || ':' || artifact_id AS library, version, d.library AS dependency, dependency_version AS wanted
FROM archive_dependencies d
JOIN latest USING (archive_id)
WHERE scope IS DISTINCT FROM 'test';

CREATE TEMP TABLE lags AS
WITH
asked AS (
    SELECT *, version_key(wanted) AS wanted_key, regexp_matches(wanted, '^[\[(]') AS is_range
    FROM (SELECT DISTINCT dependency, wanted FROM declared WHERE wanted IS NOT NULL)
),
placed AS (
    SELECT *, min(age) FILTER (is_meant) OVER pair AS own_age
    FROM (
        SELECT *, if(is_range, version_in(version, wanted), version = wanted) AS is_meant
        FROM asked
        JOIN releases USING (dependency))
    WINDOW pair AS (PARTITION BY dependency, wanted)
),
-- A release of the corpus has its place in the order that --latest goes by. Any other is placed by Maven's.
measured AS (
    SELECT dependency, wanted, min_by(version, age) AS latest,
        count(*) FILTER (coalesce(age < own_age, key > wanted_key AND (age = 1 OR NOT is_date))) AS releases_behind,
        greatest(date_diff('day', min(built_at) FILTER (age = own_age), min(built_at) FILTER (age = 1)), 0) / 365.25 AS years,
        count(built_at) FILTER (age = own_age) > 0 AND count(built_at) FILTER (age = 1) > 0 AS is_dated
    FROM placed
    WHERE own_age IS NOT NULL OR NOT is_range
    GROUP BY dependency, wanted
)
SELECT library, version, dependency, wanted AS dependency_version, latest, releases_behind,
    if(is_dated, years, NULL) AS years_behind
FROM declared
LEFT JOIN measured USING (dependency, wanted);

SET VARIABLE remark = (
    SELECT format('Of {:,} dependencies, {:,} are behind, {:,} are at the latest release, and {:,} could not be judged.',
        count(*), count(*) FILTER (releases_behind > 0), count(*) FILTER (releases_behind = 0),
        count(*) FILTER (releases_behind IS NULL))
    FROM lags);

CREATE TEMP VIEW detail AS
SELECT * REPLACE (round(years_behind, 1) AS years_behind) FROM lags WHERE releases_behind > 0 ORDER BY ALL;

SELECT library, version, count(*) AS dependencies, count(*) FILTER (releases_behind > 0) AS behind,
    count(*) FILTER (releases_behind IS NULL) AS not_judged, sum(releases_behind) AS releases_behind,
    round(sum(years_behind), 1) AS years_behind,
    first(dependency || ' ' || dependency_version || ' -> ' || latest
        ORDER BY lags.releases_behind DESC NULLS LAST, dependency, dependency_version) AS furthest
FROM lags
GROUP BY library, version
HAVING behind > 0
ORDER BY releases_behind DESC, library;
