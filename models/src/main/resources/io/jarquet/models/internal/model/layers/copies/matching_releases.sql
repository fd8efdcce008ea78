-- name: matching_releases(copies, origins, holders)
-- rows: Each archive and library of a table of `cohort_copies`, with the `versions` that match best, how many `classes` do,
--   and their `share` of those versions. `holders` is a table of `cohorts`.

WITH
-- Cohorts that the same releases have are counted together, so that copies are not multiplied by releases.
releases AS (
    SELECT cohort, list_sort(list_distinct(list(h.archive_id))) AS releases
    FROM query_table(holders) h
    JOIN archive_libraries l USING (archive_id)
    JOIN query_table(origins) o USING (cohort)
    WHERE o.library = l.library
    GROUP BY cohort
),
release_matches AS (
    SELECT archive_id, library, release, sum(matched) AS matched
    FROM (
        SELECT archive_id, library, unnest(releases) AS release, sum(fingerprints) AS matched
        FROM (SELECT DISTINCT archive_id, library, cohort, fingerprints FROM query_table(copies))
        JOIN releases USING (cohort)
        GROUP BY archive_id, library, releases
    )
    GROUP BY ALL
),
sizes AS (
    SELECT archive_id AS release, sum(fingerprints) AS size
    FROM (SELECT DISTINCT archive_id, cohort, fingerprints FROM query_table(holders))
    GROUP BY ALL
),
best AS (
    SELECT m.archive_id, m.library, a.version, m.matched, m.matched / s.size AS share
    FROM release_matches m
    JOIN sizes s USING (release)
    JOIN archives a ON a.archive_id = m.release
    QUALIFY rank() OVER (PARTITION BY m.archive_id, m.library ORDER BY m.matched DESC, share DESC) = 1
)
SELECT archive_id, library, list_sort(list(DISTINCT version)) AS versions, max(matched)::BIGINT AS classes, max(share) AS share
FROM best
GROUP BY ALL
