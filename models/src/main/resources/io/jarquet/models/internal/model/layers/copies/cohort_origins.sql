-- name: cohort_origins(shared)
-- rows: Of a table of `cohorts` with their `archive_packages`, the row that each cohort most likely comes from.

WITH
fame AS (
    SELECT d.group_id || ':' || d.artifact_id AS library, count(DISTINCT a.group_id) AS dependents
    FROM pom_dependencies d
    JOIN archives a USING (archive_id)
    WHERE a.group_id <> d.group_id
    GROUP BY ALL
),
-- Step 1: of the libraries that hold a cohort, those whose package could be their own.
candidates AS MATERIALIZED (
    SELECT s.*, coalesce(dependents, 0) + 1 AS fame
    FROM query_table(shared) s
    LEFT JOIN fame USING (library)
    WHERE library IS NOT NULL
    QUALIFY rank() OVER (PARTITION BY cohort ORDER BY looks_relocated, is_uber(classifier), affinity = 0) = 1
),
-- Step 2: not a trimmed copy, whose packages lack many classes that a rival's have (unless it is the best known), nor a
-- fork, whose classes a far better known rival had earlier, nor a module split from an older library of its group.
derived AS (
    SELECT archive_id
    FROM (
        SELECT archive_id, fingerprints,
            min(library) OVER rivals <> max(library) OVER rivals AS has_rival,
            if(fame > 2 AND fame = max(fame) OVER rivals, 1,
                max(classes) OVER (PARTITION BY cohort, library) / max(classes) OVER rivals) AS fullness,
            max(fame) OVER rivals >= 4 * fame
                AND first(built_at) OVER (PARTITION BY cohort ORDER BY fame DESC, built_at NULLS LAST)
                    < min(built_at) OVER (PARTITION BY cohort, library)
                OR min(built_at) OVER (PARTITION BY cohort, split_part(library, ':', 1), package, affinity)
                    < min(built_at) OVER (PARTITION BY library) - INTERVAL 30 DAYS AS is_later
        FROM candidates
        WINDOW rivals AS (PARTITION BY cohort)
    )
    WHERE has_rival
    GROUP BY archive_id
    HAVING weighted_avg(fullness, fingerprints) < 0.7 OR sum(fingerprints) FILTER (is_later) > sum(fingerprints) / 2
),
-- Step 3: one whose artifact the package names.
named AS (
    FROM (SELECT *, archive_id IN (FROM derived) AS is_derived FROM candidates)
    QUALIFY rank() OVER (PARTITION BY cohort ORDER BY is_derived, affinity DESC) = 1
),
-- Step 4: one that holds little else.
focused AS (
    SELECT *, archive_id IN (SELECT archive_id FROM merged_poms) AS has_merged_poms
    FROM named
    QUALIFY archive_classes <= 1.5 * min(archive_classes) OVER (PARTITION BY cohort)
)
FROM focused
QUALIFY row_number() OVER (PARTITION BY cohort ORDER BY
    has_merged_poms, len(split(package, '/')), classes DESC, archive_classes, library, package, version DESC, archive_id) = 1
