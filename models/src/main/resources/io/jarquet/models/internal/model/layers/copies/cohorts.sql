-- rows: Each package of each archive with each `cohort` that it holds. A cohort is the `fingerprints` that the very same
--   packages hold. They all have one origin, so it is sought once for them, and `weight` is their sum.

WITH
packages AS MATERIALIZED (SELECT row_number() OVER () AS package_id, archive_id, package FROM archive_packages),
holders AS (
    SELECT fingerprint, min(weight) AS weight, list_sort(list_distinct(list(package_id))) AS package_ids
    FROM class_places
    JOIN fingerprints USING (class_id)
    JOIN packages USING (archive_id, package)
    GROUP BY fingerprint
),
alike AS (
    SELECT min(fingerprint) AS cohort, count(*) AS fingerprints, sum(weight)::BIGINT AS weight, unnest(package_ids) AS package_id
    FROM holders
    GROUP BY package_ids
)
SELECT archive_id, package, cohort, fingerprints, weight FROM alike JOIN packages USING (package_id)
