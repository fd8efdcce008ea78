-- name: class_path(archive_ids)
-- value: The scope of a class path. A name is sought in the JDK, and then in the base entries of these archives, in order.

{archive_ids: archive_ids::BIGINT[], is_closed: true}
