-- rows: One row per release that has a POM, with a jar or without; see [Dependencies](dependencies.md#effective-poms).
-- public: yes
-- selected: by group_id, artifact_id, version
-- needs: poms
-- column: group_id The release's Maven group.
-- column: artifact_id Its artifact.
-- column: version Its version.
-- column: packaging Such as `jar` or `pom`.
-- column: parent The parent's `group:artifact:version`.
-- column: relocated_to The `group:artifact:version` to which the release has moved.
-- column: problem Why Maven might see more than this, such as a missing parent or a cycle; NULL if the POM is whole.
SELECT group_id, artifact_id, version, min(type) FILTER (kind = 'pom') AS packaging,
    min(named) FILTER (kind = 'parent') AS parent, min(named) FILTER (kind = 'relocation') AS relocated_to,
    min(problem) FILTER (kind = 'pom') AS problem
FROM (SELECT *, to_group_id || ':' || to_artifact_id || ':' || to_version AS named FROM pom_facts)
WHERE kind IN ('pom', 'parent', 'relocation')
GROUP BY group_id, artifact_id, version
