-- rows: One row per class and archive that holds it, however many of its entries do. It is the quickest way from a
--   class to its archives.
-- public: yes
-- about: archive
-- column: class_id The class, a row of `classes`.
-- column: archive_id The archive, a row of `archives`.

SELECT class_id, archive_id FROM class_places
