-- name: release-reach
-- question: How much of the corpus can each Java release load?
-- counts: The archives of `required-release`, by the release that they need. percent_loadable is the share that needs
--   this release or an older one. Archives with nothing but module-info and versioned classes are left out.
-- section: Versions
-- chart: column archives by java_release

SELECT
    java_release(major_version) AS java_release,
    count(*) AS archives,
    count(DISTINCT library) AS libraries,
    round(100 * count(*) / sum(count(*)) OVER (), 1) AS percent,
    round(100 * sum(count(*)) OVER (ORDER BY major_version) / sum(count(*)) OVER (), 1) AS percent_loadable
FROM required_releases
JOIN archive_libraries USING (archive_id)
WHERE major_version IS NOT NULL
GROUP BY major_version
ORDER BY major_version;
