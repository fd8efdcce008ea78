-- name: features-by-year
-- question: How fast were generics, lambdas, records, sealed classes and pattern switches taken up?
-- counts: Of the archives with classes that were built in each year, the percentage with at least one class that has the
--   feature, as `features` defines it; generics are generic signatures. share_of_archives is the year's part of the corpus:
--   a year with few archives says little, and the undated ones, from reproducible builds, are mostly recent.
-- section: Attributes and features
-- chart: line generics, lambdas, records, sealed_classes, pattern_switches by year in percent

WITH
enums AS (
    SELECT class_id FROM classes WHERE has_flag(access_flags, 'enum') AND super_name = 'java/lang/Enum'
),
-- A generic signature has a type argument or variable: `<`, or `T` where a type begins.
signatures AS (
    SELECT class_id, signature FROM classes
    WHERE signature IS NOT NULL AND (class_id NOT IN (FROM enums) OR regexp_matches(signature, '<.*<'))
    UNION ALL
    SELECT class_id, signature FROM fields WHERE signature IS NOT NULL
    UNION ALL
    SELECT class_id, signature FROM methods WHERE signature IS NOT NULL
),
users(feature, class_id) AS (
    SELECT DISTINCT 'generics', class_id FROM signatures
        WHERE contains(signature, '<') OR regexp_matches(signature, '(^|[(;])[\[BCDFIJSZV)^]*T')
    UNION ALL SELECT DISTINCT 'lambdas', class_id FROM bootstrap_methods WHERE owner = 'java/lang/invoke/LambdaMetafactory'
    UNION ALL SELECT DISTINCT 'patterns', class_id FROM bootstrap_methods WHERE owner = 'java/lang/runtime/SwitchBootstraps'
    UNION ALL SELECT 'records', class_id FROM classes WHERE super_name = 'java/lang/Record'
    UNION ALL SELECT DISTINCT 'sealed', class_id FROM permitted_subclasses ANTI JOIN enums USING (class_id)
),
per_archive AS (
    SELECT DISTINCT archive_id, feature FROM entries LEFT JOIN users USING (class_id) WHERE class_id IS NOT NULL
)
SELECT
    coalesce(year(built_at)::VARCHAR, 'undated') AS year,
    count(DISTINCT archive_id) AS archives,
    round(100 * archives / sum(archives) OVER (), 1) AS share_of_archives,
    round(100 * count(*) FILTER (feature = 'generics') / archives, 1) AS generics,
    round(100 * count(*) FILTER (feature = 'lambdas') / archives, 1) AS lambdas,
    round(100 * count(*) FILTER (feature = 'records') / archives, 1) AS records,
    round(100 * count(*) FILTER (feature = 'sealed') / archives, 1) AS sealed_classes,
    round(100 * count(*) FILTER (feature = 'patterns') / archives, 1) AS pattern_switches
FROM per_archive
JOIN archives a USING (archive_id)
GROUP BY year
ORDER BY year;
