-- rows: `embedded_classes`, with a class of the library as `original_id` in place of its name.
-- selected: by archive_id
-- stored: by archive_id, entry_index
-- held: yes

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
-- Millions of entries may be copies, so they are matched by numbers.
keyed AS MATERIALIZED (
    SELECT archive_id, entry_index, class_id, package_key, name_key
    FROM entries
    JOIN (
        SELECT class_id, text_key(package) AS package_key, text_key(simple_name(name, package)) AS name_key
        FROM classes
        WHERE name <> 'module-info'
    ) USING (class_id)
),
libraries AS MATERIALIZED (
    SELECT library, row_number() OVER () AS library_id FROM (SELECT DISTINCT library FROM embeddings WHERE kind <> 'nested')
),
-- The lowest choice wins where several libraries claim an entry.
choices AS MATERIALIZED (
    SELECT row_number() OVER (ORDER BY kind = 'nested', classes DESC, library, original_package, kind) AS choice, *
    FROM (
        SELECT DISTINCT archive_id, library, kind, classes, package, original_prefix || package[length(prefix) + 1:] AS original_package
        FROM (SELECT archive_id, package FROM archive_packages)
        JOIN rules USING (archive_id)
        WHERE starts_with(package, prefix)
        UNION ALL
        SELECT archive_id, library, kind, classes, NULL, NULL FROM embeddings WHERE kind = 'nested')
),
originals AS (
    SELECT library_id, package_key AS original_key, name_key, min(class_id) AS original_id
    FROM keyed
    JOIN (
        SELECT archive_id, library_id
        FROM archives a
        JOIN libraries l ON l.library = a.group_id || ':' || a.artifact_id
        QUALIFY rank() OVER (PARTITION BY library_id ORDER BY is_uber(classifier)) = 1
    ) USING (archive_id)
    GROUP BY ALL
),
claims AS (
    SELECT archive_id, entry_index, class_id, choice, original_id
    FROM keyed
    JOIN (
        SELECT archive_id, choice, library_id, text_key(package) AS package_key, text_key(original_package) AS original_key
        FROM choices
        JOIN libraries USING (library)
        WHERE kind <> 'nested'
    ) USING (archive_id, package_key)
    JOIN originals USING (library_id, original_key, name_key)
    UNION ALL
    SELECT archive_id, entry_index, class_id, choice, class_id
    FROM (FROM entries WHERE class_id IS NOT NULL)
    JOIN (FROM choices WHERE kind = 'nested') USING (archive_id)
)
SELECT archive_id, entry_index, class_id, library, kind, original_id
FROM (
    SELECT entry_index, class_id, min(choice) AS choice, min_by(original_id, choice) AS original_id
    FROM claims
    GROUP BY archive_id, entry_index, class_id)
JOIN choices USING (choice)
