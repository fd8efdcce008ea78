-- name: preferring(archive_ids)
-- value: The scope of a mirror, which is no class path (see `class_path_graph`). A name is sought in the archive that asks,
--   then in these archives (often none), then in the JDK, and then by `archive_preferences`.

{archive_ids: archive_ids::BIGINT[]}
