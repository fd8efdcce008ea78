-- rows: Each archive that holds classes of a library other than its own, with the evidence and the packages that match.
--   Each fingerprint gets one origin, and its other holders are compared with that alone, never with each other.
-- public: yes
-- column: archive_id The archive that holds the classes; for a nested library, the nested archive.
-- column: library The `group:artifact` that they come from.
-- column: kind `nested`, `copied` or `relocated`.
-- column: versions The library's versions in the corpus that match best, as a list.
-- column: classes How many classes match by fingerprint.
-- column: share Their part of those versions.
-- column: has_pom Whether the archive has the library's `pom.properties`.
-- column: moves Each `package` that matches with its `original_package`, the largest match first.
-- selected: by archive_id
-- stored: by archive_id, library, kind
-- held: yes

WITH
packages AS MATERIALIZED (FROM archive_packages),
holders AS MATERIALIZED (
    SELECT DISTINCT archive_id, package, fingerprint, weight
    FROM entries
    JOIN fingerprints USING (class_id)
),
package_sizes AS MATERIALIZED (
    SELECT archive_id, package, count(*) AS fingerprints FROM holders GROUP BY ALL
),
shared AS MATERIALIZED (
    FROM holders
    JOIN packages USING (archive_id, package)
    SEMI JOIN (
        SELECT fingerprint
        FROM holders
        JOIN packages USING (archive_id, package)
        GROUP BY fingerprint
        HAVING min(library) <> max(library) OR count(library) BETWEEN 1 AND count(*) - 1
    ) USING (fingerprint)
),
merged_poms AS (
    SELECT DISTINCT archive_id, p.group_id || ':' || p.artifact_id AS library
    FROM embedded_poms p
    JOIN archives a USING (archive_id)
    WHERE p.artifact_id IS DISTINCT FROM a.artifact_id
),
fame AS (
    SELECT d.group_id || ':' || d.artifact_id AS library, count(DISTINCT a.group_id) AS dependents
    FROM pom_dependencies d
    JOIN archives a USING (archive_id)
    WHERE a.group_id <> d.group_id
    GROUP BY ALL
),

-- The origin, step 1: of the libraries that hold a fingerprint, those whose package could be their own.
candidates AS MATERIALIZED (
    SELECT s.*, coalesce(dependents, 0) + 1 AS fame
    FROM shared s
    LEFT JOIN fame USING (library)
    WHERE library IS NOT NULL
    QUALIFY rank() OVER (PARTITION BY fingerprint ORDER BY looks_relocated, is_uber(classifier), affinity = 0) = 1
),
-- Step 2: not a trimmed copy, whose packages lack many classes that a rival's have (unless it is the best known), nor a
-- fork, whose classes a far better known rival had earlier, nor a module split from an older library of its group.
derived AS (
    SELECT archive_id
    FROM (
        SELECT archive_id,
            min(library) OVER rivals <> max(library) OVER rivals AS has_rival,
            if(fame > 2 AND fame = max(fame) OVER rivals, 1,
                max(classes) OVER (PARTITION BY fingerprint, library) / max(classes) OVER rivals) AS fullness,
            max(fame) OVER rivals >= 4 * fame
                AND first(built_at) OVER (PARTITION BY fingerprint ORDER BY fame DESC, built_at NULLS LAST)
                    < min(built_at) OVER (PARTITION BY fingerprint, library)
                OR min(built_at) OVER (PARTITION BY fingerprint, split_part(library, ':', 1), package, affinity)
                    < min(built_at) OVER (PARTITION BY library) - INTERVAL 30 DAYS AS is_later
        FROM candidates
        WINDOW rivals AS (PARTITION BY fingerprint)
    )
    WHERE has_rival
    GROUP BY archive_id
    HAVING avg(fullness) < 0.7 OR count(*) FILTER (is_later) > count(*) / 2
),
-- Step 3: one whose artifact the package names.
named AS (
    FROM (SELECT *, archive_id IN (FROM derived) AS is_derived FROM candidates)
    QUALIFY rank() OVER (PARTITION BY fingerprint ORDER BY is_derived, affinity DESC) = 1
),
-- Step 4: one that holds little else.
focused AS (
    SELECT *, archive_id IN (SELECT archive_id FROM merged_poms) AS has_merged_poms
    FROM named
    QUALIFY archive_classes <= 1.5 * min(archive_classes) OVER (PARTITION BY fingerprint)
),
origins AS MATERIALIZED (
    FROM focused
    QUALIFY row_number() OVER (PARTITION BY fingerprint ORDER BY
        has_merged_poms, len(split(package, '/')), classes DESC, archive_classes, library, package, version DESC) = 1
),

all_copies AS MATERIALIZED (
    SELECT s.archive_id, o.library, fingerprint, s.weight, s.package, o.package AS original_package,
        o.archive_id AS origin_id,
        s.plain_package <> o.plain_package AS is_relocated, s.looks_relocated,
        ends_with('/' || s.package, '/' || o.package) AS keeps_name,
        NOT o.looks_relocated AND o.affinity > 0 AS is_from_own_package,
        s.classes / o.classes AS fullness, o.classes / o.archive_classes AS part_of_library
    FROM shared s
    JOIN origins o USING (fingerprint)
    WHERE s.library IS DISTINCT FROM o.library
),
-- Two hosts of a release that the corpus lacks share classes that no one else has. Neither is their origin.
copies AS MATERIALIZED (
    FROM all_copies
    ANTI JOIN (
        SELECT archive_id AS origin_id, package AS original_package
        FROM all_copies
        JOIN package_sizes USING (archive_id, package)
        WHERE is_relocated
        GROUP BY archive_id, package, fingerprints
        HAVING count(*) > fingerprints / 2
    ) USING (origin_id, original_package)
),

-- Fingerprints that the same releases have are counted together, so that copies are not multiplied by releases.
releases AS (
    SELECT fingerprint, list_sort(list(DISTINCT archive_id)) AS releases
    FROM shared
    SEMI JOIN origins USING (fingerprint, library)
    GROUP BY fingerprint
),
release_matches AS (
    SELECT archive_id, library, release, sum(matched) AS matched
    FROM (
        SELECT archive_id, library, unnest(releases) AS release, count(DISTINCT fingerprint) AS matched
        FROM copies
        JOIN releases USING (fingerprint)
        GROUP BY archive_id, library, releases
    )
    GROUP BY ALL
),
best_releases AS (
    SELECT m.archive_id, m.library, a.version, m.matched, m.matched / s.size AS share
    FROM release_matches m
    JOIN (SELECT archive_id AS release, count(DISTINCT fingerprint) AS size FROM holders GROUP BY ALL) s USING (release)
    JOIN archives a ON a.archive_id = m.release
    QUALIFY rank() OVER (PARTITION BY m.archive_id, m.library ORDER BY m.matched DESC, share DESC) = 1
),
matches AS MATERIALIZED (
    SELECT archive_id, library, list(DISTINCT version) AS versions, max(matched)::BIGINT AS classes, max(share) AS share
    FROM best_releases
    GROUP BY ALL
),

moves AS (
    SELECT archive_id, library, package, original_package, is_relocated, looks_relocated, keeps_name,
        bool_or(is_from_own_package) AS is_from_own_package, count(*) AS matched, sum(weight) AS weight,
        max(fullness) AS fullness, max(part_of_library) AS part_of_library
    FROM copies
    GROUP BY ALL
),
signs AS (
    SELECT archive_id, library, sum(weight) AS weight,
        weighted_avg(is_relocated::INTEGER, matched) > 0.5 AS is_relocated,
        -- The host's packages hold little but the match, and it is unlikely that both took it from a third library.
        weighted_avg(is_from_own_package::INTEGER, matched) > 0.5
            AND (sum(matched) >= 0.8 * sum(fingerprints) OR bool_and(looks_relocated))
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
    SELECT *, p.library IS NOT NULL AS has_pom, a.library IS NOT NULL AS is_alias
    FROM matches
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
embeddings AS (
    SELECT archive_id, library, if(is_relocated, 'relocated', 'copied') AS kind, versions, classes, share, has_pom, moves
    FROM findings
    ANTI JOIN echoes USING (archive_id, library)
    WHERE NOT is_alias
    UNION ALL BY NAME
    SELECT archive_id, library, 'nested' AS kind, versions, classes, share, has_pom
    FROM findings
    SEMI JOIN (FROM archives WHERE parent_archive_id IS NOT NULL AND group_id IS NULL) USING (archive_id)
    WHERE is_alias
    UNION ALL BY NAME
    SELECT archive_id, library, 'nested' AS kind, [version] AS versions,
        coalesce(sum(fingerprints), 0)::BIGINT AS classes, 1::DOUBLE AS share, true AS has_pom
    FROM packages
    LEFT JOIN package_sizes USING (archive_id, package)
    SEMI JOIN (FROM archives WHERE parent_archive_id IS NOT NULL) USING (archive_id)
    WHERE library IS NOT NULL
    GROUP BY archive_id, library, version
)
SELECT e.*
FROM embeddings e
JOIN archives a USING (archive_id)
JOIN archives top ON top.archive_id = a.top_archive_id
WHERE e.library IS DISTINCT FROM top.group_id || ':' || top.artifact_id
