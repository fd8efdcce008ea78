-- rows: Each release of which the dataset has an archive or a POM.
SELECT group_id, artifact_id, version FROM archives WHERE group_id IS NOT NULL AND version IS NOT NULL
UNION
SELECT group_id, artifact_id, version FROM optional_poms WHERE group_id IS NOT NULL AND version IS NOT NULL
