-- name: duplicate-classes
-- question: Which class names do different libraries ship, and with the same bytes or not?
-- counts: Names that occur in two or more libraries, other than module-info and package-info. variants is the number of
--   distinct classes with the name. Versions of one library are not duplicates. An archive without coordinates
--   counts by its path, though two such may be versions of one library.
-- section: Corpus
-- limit: 25

SET VARIABLE remark = (
    SELECT format('Archives without coordinates, each counted as a library of its own: {:,}.', nullif(count(*), 0))
    FROM archive_libraries
    SEMI JOIN (FROM archive_contents WHERE class_entries > 0) USING (archive_id)
    WHERE library IS NULL);

WITH
named AS NOT MATERIALIZED (
    SELECT class_name, class_id, archive_id, family AS library
    FROM class_occurrences
    JOIN archive_libraries USING (archive_id)
    WHERE is_class_file(entry_name) AND parse_filename(class_name, 'forward_slash') NOT IN ('module-info', 'package-info')
),
duplicated AS (
    SELECT class_name FROM named GROUP BY class_name HAVING min(library) <> max(library)
)
SELECT
    class_name,
    count(DISTINCT library) AS libraries,
    count(DISTINCT archive_id) AS archives,
    count(DISTINCT class_id) AS variants,
    array_to_string(min(DISTINCT library, 3), ', ') AS first_libraries
FROM named
SEMI JOIN duplicated USING (class_name)
GROUP BY class_name
ORDER BY libraries DESC, variants DESC, class_name;
