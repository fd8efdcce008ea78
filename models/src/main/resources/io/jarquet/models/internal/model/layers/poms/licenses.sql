-- rows: One row per licence of an [effective POM](dependencies.md#effective-poms). A release that states none has its
--   nearest parent's.
-- public: yes
-- selected: by group_id, artifact_id, version
-- needs: poms
-- column: group_id The release's Maven group.
-- column: artifact_id Its artifact.
-- column: version Its version.
-- column: name The licence's name, as written.
-- column: url Its address, as written.
-- column: is_inherited Whether a parent states it.
-- column: stated_by The `group:artifact:version` of the POM that does.
-- column: spdx_id The SPDX identifier, if the name is a usual spelling of a common licence.
SELECT group_id, artifact_id, version, name, url,
    (to_group_id, to_artifact_id, to_version) <> (group_id, artifact_id, version) AS is_inherited,
    to_group_id || ':' || to_artifact_id || ':' || to_version AS stated_by, spdx_id_of_name(name) AS spdx_id
FROM pom_facts
WHERE kind = 'license'
