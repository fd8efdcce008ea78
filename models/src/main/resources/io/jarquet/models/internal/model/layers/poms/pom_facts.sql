-- rows: The effective form of each of the `pom_files`, as Maven's model builder makes it. The `kind` of a row is `pom` (with
--   the packaging as its `type`), `dependency`, `license`, `parent`, `relocation`, `profile` (one that was left out) or
--   `source` (a parent or BOM that was sought). The `to_` columns are the release that the row names.
-- stored: by group_id, artifact_id, version, kind, ordinal
-- maker: poms
SELECT group_id, artifact_id, version, '' AS kind, 0 AS ordinal, '' AS to_group_id, '' AS to_artifact_id, '' AS to_version,
    '' AS type, '' AS classifier, '' AS scope, false AS is_optional, '' AS exclusions, '' AS version_from, '' AS name,
    '' AS url, problem, stamp
FROM pom_files
