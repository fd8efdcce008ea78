-- name: found_in(archive_id, super_archive_id, super_flags)
-- value: Where a supertype was found, for a class of `archive_id`; NULL if it is missing.

CASE
    WHEN super_archive_id = archive_id THEN 'archive'
    WHEN super_archive_id IS NOT NULL THEN 'library'
    WHEN super_flags IS NOT NULL THEN 'jdk'
END
