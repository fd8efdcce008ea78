-- name: cohort_copies(shared, origins, package_sizes)
-- rows: The holders of shared `cohorts` that are another library than their `cohort_origins`, each compared with that alone.

WITH copies AS MATERIALIZED (
    SELECT s.archive_id, o.library, cohort, s.fingerprints, s.weight, s.package, o.package AS original_package,
        o.archive_id AS origin_id,
        s.plain_package <> o.plain_package AS is_relocated, s.looks_relocated,
        ends_with('/' || s.package, '/' || o.package) AS keeps_name,
        NOT o.looks_relocated AND o.affinity > 0 AS is_from_own_package,
        s.classes / o.classes AS fullness, o.classes / o.archive_classes AS part_of_library
    FROM query_table(shared) s
    JOIN query_table(origins) o USING (cohort)
    WHERE s.library IS DISTINCT FROM o.library
)
FROM copies
-- Two hosts of a release that the corpus lacks share classes that no one else has. Neither is their origin.
ANTI JOIN (
    SELECT archive_id AS origin_id, package AS original_package
    FROM copies
    JOIN query_table(package_sizes) USING (archive_id, package)
    WHERE is_relocated
    GROUP BY archive_id, package, size
    HAVING sum(fingerprints) > size / 2
) USING (origin_id, original_package)
