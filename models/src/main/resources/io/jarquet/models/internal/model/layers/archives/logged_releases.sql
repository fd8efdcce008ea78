-- rows: The coordinates of the archives that the dataset has, or has had and dropped. They may repeat.
SELECT group_id, artifact_id, version FROM archives
UNION ALL
SELECT group_id, artifact_id, version FROM optional_archive_changes
