-- name: licenses
-- question: Under which licences are the archives?
-- counts: Archives on disk or nested, by the licences of their effective POM; one with two counts for both. The usual
--   spellings of a common licence are joined under its SPDX identifier, and other names stay as written. A licence is
--   unknown if there is no POM, or if a missing parent may state one. Licence files inside archives are not read.
-- section: Libraries
-- chart: bar libraries by license
-- param: license Only this licence, where * is any text.

SET VARIABLE license = '*';

CREATE TEMP TABLE licensed AS
SELECT archive_id, path, group_id || ':' || artifact_id AS library, name, url, is_inherited, stated_by,
    coalesce(spdx_id, name, url, if(packaging IS NULL OR problem IS NOT NULL, '(unknown)', '(none stated)')) AS license
FROM archives
LEFT JOIN effective_poms USING (group_id, artifact_id, version)
LEFT JOIN licenses USING (group_id, artifact_id, version);

SET VARIABLE remark = (
    SELECT format('The licence of {:,} of {:,} archives is unknown.',
        count(DISTINCT archive_id) FILTER (license = '(unknown)'), count(DISTINCT archive_id))
    FROM licensed);

CREATE TEMP VIEW wanted AS FROM licensed WHERE lower(license) GLOB lower(trim(getvariable('license')));

CREATE TEMP VIEW detail AS SELECT path, license, name, url, stated_by FROM wanted ORDER BY ALL;

SELECT license, count(DISTINCT library) AS libraries, count(DISTINCT archive_id) AS archives,
    count(DISTINCT archive_id) FILTER (is_inherited) AS inherited, count(DISTINCT name) AS spellings
FROM wanted
GROUP BY license
ORDER BY libraries DESC, archives DESC, license;
