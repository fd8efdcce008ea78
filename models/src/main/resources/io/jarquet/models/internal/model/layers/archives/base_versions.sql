-- rows: The class versions among each archive's own `base_classes`, with the first class that has each.
-- about: archive
-- stored: by archive_id

SELECT archive_id, major_version, is_preview, min(class_name) AS class_name FROM base_classes GROUP BY ALL
