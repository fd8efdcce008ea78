-- name: versions-by-year
-- question: Which Java release did the archives of each year target?
-- counts: Archives by build year and by the highest version among their own classes, without module-info and
--   META-INF/versions. classes are the distinct classes of those archives. Reproducible builds have no date, and are
--   mostly recent.
-- section: Versions
-- chart: stacked column archives by year per java_release

WITH
targets AS (
    SELECT archive_id, max(major_version) AS target FROM base_classes GROUP BY archive_id
),
totals AS (
    SELECT
        coalesce(year(built_at)::VARCHAR, 'undated') AS year,
        target,
        count(DISTINCT archive_id) AS archives,
        count(DISTINCT group_id || ':' || artifact_id) AS libraries,
        count(DISTINCT class_id) AS classes
    FROM base_classes
    JOIN targets USING (archive_id)
    JOIN archives a USING (archive_id)
    GROUP BY ALL
)
SELECT
    year,
    java_release(target) AS java_release,
    archives,
    round(100 * archives / sum(archives) OVER (PARTITION BY year), 1) AS percent_of_year,
    libraries,
    classes
FROM totals
ORDER BY year, target;
