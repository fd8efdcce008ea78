-- rows: One row per place where a class occurs as part of a library that is embedded in another archive. An `ANTI JOIN`
--   with it on `archive_id` and `entry_index` leaves each archive's own code. Only libraries of the corpus are found;
--   [Embedded libraries](embedded-libraries.md) has the method and its limits.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive that holds the entry; for a nested library, the nested archive.
-- column: entry_index The entry, a row of `entries`.
-- column: class_id The class, a row of `classes`.
-- column: library The `group:artifact` that the class comes from.
-- column: kind `nested` as an archive, `copied` under its own name, or `relocated` to another package.
-- column: original_name The class's name in that library.

SELECT archive_id, entry_index, e.class_id, library, kind, c.name AS original_name
FROM embedded_entries e
JOIN classes c ON c.class_id = e.original_id
