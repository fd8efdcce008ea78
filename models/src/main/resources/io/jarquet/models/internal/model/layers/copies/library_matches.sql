-- rows: `embeddings`, and with the `kind` `renamed` each archive that is a library, or a part of one, under other coordinates
--   or none.
-- stored: by archive_id, library, kind
-- held: yes

WITH
packages AS MATERIALIZED (FROM archive_packages),
holders AS MATERIALIZED (FROM cohorts),
package_sizes AS MATERIALIZED (SELECT archive_id, package, sum(fingerprints)::BIGINT AS size FROM holders GROUP BY ALL),
shared AS MATERIALIZED (
    FROM holders
    JOIN packages USING (archive_id, package)
    SEMI JOIN (
        SELECT cohort
        FROM holders
        JOIN archive_libraries USING (archive_id)
        GROUP BY cohort
        HAVING min(library) <> max(library) OR count(library) BETWEEN 1 AND count(*) - 1
    ) USING (cohort)
),
origins AS MATERIALIZED (FROM cohort_origins('shared')),
copies AS MATERIALIZED (FROM cohort_copies('shared', 'origins', 'package_sizes')),
matches AS MATERIALIZED (FROM matching_releases('copies', 'origins', 'holders')),
moves AS (
    SELECT archive_id, library, package, original_package, is_relocated, looks_relocated, keeps_name,
        bool_or(is_from_own_package) AS is_from_own_package, sum(fingerprints) AS matched, sum(weight) AS weight,
        max(fullness) AS fullness, max(part_of_library) AS part_of_library
    FROM copies
    GROUP BY ALL
),
signs AS (
    SELECT archive_id, library, sum(weight) AS weight,
        weighted_avg(is_relocated::INTEGER, matched) > 0.5 AS is_relocated,
        -- The host's packages hold little but the match, and it is unlikely that both took it from a third library.
        weighted_avg(is_from_own_package::INTEGER, matched) > 0.5
            AND (sum(matched) >= 0.8 * sum(size) OR bool_and(looks_relocated))
            AND (bool_and(keeps_name) OR sum(part_of_library) >= 0.25 OR weighted_avg(fullness, matched) < 0.7)
            AS is_excerpt,
        list({package: package, original_package: original_package}
            ORDER BY matched DESC, package, original_package) AS moves
    FROM moves
    JOIN package_sizes USING (archive_id, package)
    GROUP BY archive_id, library
),
-- An archive with no code outside the library's packages is that library under other coordinates, or a part of it.
aliases AS (
    WITH own AS (SELECT DISTINCT library, plain_package FROM packages WHERE classifier IS NULL OR affinity > 0)
    SELECT m.archive_id, m.library
    FROM matches m
    JOIN packages p USING (archive_id)
    JOIN (SELECT library, min(plain_package) AS top FROM own GROUP BY ALL) t ON t.library = m.library
    LEFT JOIN own l ON l.library = m.library AND l.plain_package = p.plain_package
    GROUP BY m.archive_id, m.library, p.library
    HAVING sum(p.classes) FILTER (l.library IS NOT NULL) >= sum(p.classes) / 2
        AND (bool_and(l.library IS NOT NULL OR starts_with(p.plain_package, t.top || '/'))
            OR split_part(p.library, ':', 2) = split_part(m.library, ':', 2))
),
findings AS MATERIALIZED (
    SELECT m.* REPLACE (coalesce(p.versions, m.versions) AS versions), weight, is_relocated, moves,
        p.library IS NOT NULL AS has_pom, p.versions IS NOT NULL AS is_declared, a.library IS NOT NULL AS is_alias
    FROM matches m
    JOIN signs USING (archive_id, library)
    LEFT JOIN merged_poms p USING (archive_id, library)
    LEFT JOIN aliases a USING (archive_id, library)
    WHERE (classes >= 3 OR share = 1 AND weight >= 200) AND (share >= 0.5 OR has_pom OR is_excerpt)
),
-- Related libraries share a few classes. In a package that is named after the one, those are no sign of the other.
echoes AS (
    SELECT weak.archive_id, weak.library
    FROM findings weak
    JOIN findings strong ON strong.archive_id = weak.archive_id AND strong.classes > weak.classes
    JOIN (SELECT DISTINCT library, package FROM packages) p ON p.library = strong.library
    WHERE weak.share < 0.5 AND NOT weak.has_pom AND ends_with(weak.moves[1].package, '/' || p.package)
        AND NOT ends_with(weak.moves[1].package, weak.moves[1].original_package)
),
found AS (
    SELECT archive_id, library, if(is_relocated, 'relocated', 'copied') AS kind, versions, classes, share, has_pom, is_declared,
        moves
    FROM findings
    ANTI JOIN echoes USING (archive_id, library)
    WHERE NOT is_alias
    UNION ALL BY NAME
    SELECT archive_id, library, if(parent_archive_id IS NOT NULL AND group_id IS NULL, 'nested', 'renamed') AS kind, versions,
        classes, share, has_pom, is_declared
    FROM findings
    JOIN archives USING (archive_id)
    WHERE is_alias
    UNION ALL BY NAME
    SELECT archive_id, library, 'nested' AS kind, [version] AS versions,
        coalesce(sum(size), 0)::BIGINT AS classes, 1::DOUBLE AS share, true AS has_pom, true AS is_declared
    FROM packages
    LEFT JOIN package_sizes USING (archive_id, package)
    SEMI JOIN (FROM archives WHERE parent_archive_id IS NOT NULL) USING (archive_id)
    WHERE library IS NOT NULL
    GROUP BY archive_id, library, version
)
SELECT e.*
FROM found e
JOIN archives a USING (archive_id)
JOIN archives top ON top.archive_id = a.top_archive_id
WHERE e.library IS DISTINCT FROM top.group_id || ':' || top.artifact_id
