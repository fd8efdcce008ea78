-- rows: One row per class that an archive needs in order to run on any release: all but `module-info`, renamed classes
--   and those under `META-INF/versions`.
-- public: yes
-- about: archive
-- column: archive_id The archive, a row of `archives`.
-- column: entry_index The entry, a row of `entries`.
-- column: class_id The class, a row of `classes`.
-- column: class_name The class's own name.
-- column: major_version The class's major version.
-- column: is_preview Whether the class needs `--enable-preview`.

SELECT archive_id, entry_index, class_id, c.name AS class_name, major_version,
    major_version >= 56 AND minor_version = 65535 AS is_preview
FROM entries e
JOIN classes c USING (class_id)
WHERE is_base_entry(e.name) AND '/' || c.name NOT LIKE '%/module-info'
