-- rows: One row per place where a class occurs as part of a library that is embedded in another archive. An `ANTI JOIN`
--   with it on `archive_id` and `entry_index` leaves each archive's own code. Only libraries of the corpus are found;
--   [Embedded libraries](embedded-libraries.md) has the method and its limits.
-- public: yes
-- selected: by archive_id
-- stored: by archive_id, entry_index
-- held: yes
-- column: archive_id The archive that holds the entry; for a nested library, the nested archive.
-- column: entry_index The entry, a row of `entries`.
-- column: class_id The class, a row of `classes`.
-- column: library The `group:artifact` that the class comes from.
-- column: kind `nested` as an archive, `copied` under its own name, or `relocated` to another package.
-- column: original_name The class's name in that library.

WITH
moves AS (
    SELECT archive_id, library, kind, classes, unnest(moves, recursive := true) FROM embeddings
),
-- A move without the tail that its packages share is a relocation rule. It also covers the packages that have only
-- trivial classes, and so matched nothing.
rules AS (
    SELECT DISTINCT archive_id, library, kind, classes,
        package[:length(package) - tail] AS prefix, original_package[:length(original_package) - tail] AS original_prefix
    FROM (
        SELECT *, coalesce(list_position(
            [package[-i] = original_package[-i] FOR i IN range(1, length(package) + 1)], false) - 1, length(package))
            AS tail
        FROM moves
    )
),
host_classes AS MATERIALIZED (
    SELECT archive_id, entry_index, class_id, c.name, package
    FROM entries
    SEMI JOIN embeddings USING (archive_id)
    JOIN classes c USING (class_id)
),
host_packages AS (
    SELECT *, original_prefix || package[length(prefix) + 1:] AS original_package
    FROM (SELECT DISTINCT archive_id, package FROM host_classes)
    JOIN rules USING (archive_id)
    WHERE starts_with(package, prefix)
),
library_classes AS (
    SELECT library, package AS original_package, simple_name(name, package) AS simple_name, name AS original_name
    FROM (
        SELECT DISTINCT library, c.name, package
        FROM (
            SELECT archive_id, group_id || ':' || artifact_id AS library
            FROM archives
            QUALIFY rank() OVER (PARTITION BY library ORDER BY is_uber(classifier)) = 1
        )
        SEMI JOIN (FROM embeddings WHERE kind <> 'nested') USING (library)
        JOIN entries USING (archive_id)
        JOIN classes c USING (class_id)
        WHERE c.name <> 'module-info'
    )
),
copies AS (
    SELECT archive_id, entry_index, class_id, library, kind, original_name, classes
    FROM (SELECT *, simple_name(name, package) AS simple_name FROM host_classes)
    JOIN host_packages USING (archive_id, package)
    JOIN library_classes USING (library, original_package, simple_name)
    UNION ALL
    SELECT archive_id, entry_index, class_id, library, kind, name, classes
    FROM host_classes
    JOIN embeddings USING (archive_id)
    WHERE kind = 'nested'
)
SELECT archive_id, entry_index, class_id, library, kind, original_name
FROM copies
QUALIFY row_number() OVER (
    PARTITION BY archive_id, entry_index ORDER BY kind = 'nested', classes DESC, library, original_name) = 1
