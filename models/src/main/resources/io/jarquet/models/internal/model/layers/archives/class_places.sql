-- rows: A place is a class in one archive. Its id is that of the archive and of the first entry that holds the class. Of
--   an archive's classes with one name, the one with the lowest `precedence` answers for it: that is 0 for a base entry,
--   N for one under `META-INF/versions/N`, and higher for one that no class loader finds.
-- about: archive
-- stored: by class_id, archive_id

SELECT class_id, archive_id, (archive_id << 32) + min(entry_index) AS place_id,
    min(CASE WHEN is_base_entry(name) THEN 0 WHEN is_class_file(name) AND release > 0 THEN release ELSE 2147483647 END)
        AS precedence
FROM entries
WHERE class_id IS NOT NULL
GROUP BY class_id, archive_id
