-- rows: One row per archive, with what could be read of it.
-- public: yes
-- about: archive
-- stored: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: is_listed Whether the archive's entries could be listed.
-- column: class_entries Its own entries that were read as a class.
-- column: lost_class_entries Those that should be a class, and could not be read.
-- column: errors Its rows in `errors`.

WITH
were_read AS (
    SELECT archive_id, count(class_id) AS class_entries FROM entries GROUP BY archive_id
),
-- An entry with another name was taken for a class if its error says so.
lost AS (
    SELECT archive_id, count(DISTINCT entry_index) AS lost_class_entries
    FROM entries e
    JOIN errors USING (archive_id, entry_index)
    WHERE class_id IS NULL AND (e.name ILIKE '%.class' OR kind = 'malformed_class')
    GROUP BY archive_id
),
faults AS (
    SELECT archive_id, count(*) AS errors FROM errors GROUP BY archive_id
)
-- Only an archive whose entries could not be listed leaves is_multi_release unknown.
SELECT archive_id, is_multi_release IS NOT NULL AS is_listed, coalesce(class_entries, 0) AS class_entries,
    coalesce(lost_class_entries, 0) AS lost_class_entries, coalesce(f.errors, 0) AS errors
FROM archives
LEFT JOIN were_read USING (archive_id)
LEFT JOIN lost USING (archive_id)
LEFT JOIN faults f USING (archive_id)
