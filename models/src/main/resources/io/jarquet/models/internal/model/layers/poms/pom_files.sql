-- rows: The one POM that describes each release: a `.pom` file, and of a snapshot the last, or else the `pom.xml` inside
--   one of its archives. The `stamp` changes with its content, and `source_id` finds that in `pom_contents`.
WITH found AS (
    SELECT group_id, artifact_id, version, pom_id AS source_id, concat(sha256, problem) AS stamp, problem,
        false AS is_inside, parse_filename(path) AS file_name
    FROM optional_poms
    UNION ALL
    SELECT group_id, artifact_id, version, archive_id, concat('in ', sha256), NULL, true, parse_filename(path)
    FROM stored_archives
    SEMI JOIN optional_inner_poms USING (archive_id)
)
SELECT group_id, artifact_id, version, source_id, stamp, problem
FROM found
WHERE group_id IS NOT NULL AND artifact_id IS NOT NULL AND version IS NOT NULL
QUALIFY row_number() OVER (
    PARTITION BY group_id, artifact_id, version ORDER BY problem IS NOT NULL, is_inside, file_name DESC, stamp) = 1
