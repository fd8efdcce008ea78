-- name: split-packages
-- question: Which packages are spread over different libraries?
-- counts: Packages with classes in two or more libraries, which cannot be on one module path. shared_names are the
--   class names that more than one of them has: few in a true split, all if one library bundles or replaces the other.
--   Versions of one library are not a split. An archive without coordinates counts by its path, though two such may
--   be versions of one library. module-info and the default package are left out.
-- section: Corpus
-- chart: bar libraries by package
-- limit: 25

SET VARIABLE remark = (
    SELECT format('Archives without coordinates, each counted as a library of its own: {:,}.', nullif(count(*), 0))
    FROM archive_libraries
    SEMI JOIN (FROM archive_contents WHERE class_entries > 0) USING (archive_id)
    WHERE library IS NULL);

WITH
placed AS NOT MATERIALIZED (
    SELECT package, class_name, archive_id, family AS library
    FROM class_occurrences
    JOIN archive_libraries USING (archive_id)
    WHERE is_class_file(entry_name) AND package <> '' AND class_name NOT LIKE '%/module-info'
),
split AS (
    SELECT
        package,
        count(DISTINCT library) AS libraries,
        count(DISTINCT archive_id) AS archives,
        array_to_string(min(DISTINCT library, 3), ', ') AS first_libraries
    FROM (SELECT DISTINCT package, archive_id, library FROM placed)
    GROUP BY package
    HAVING libraries > 1
),
names AS (
    SELECT package, class_name, min(library) <> max(library) AS is_shared
    FROM placed
    SEMI JOIN split USING (package)
    GROUP BY ALL
)
SELECT package, libraries, archives, count(*) AS class_names, count(*) FILTER (is_shared) AS shared_names, first_libraries
FROM split
JOIN names USING (package)
GROUP BY ALL
ORDER BY libraries DESC, class_names DESC, package;
