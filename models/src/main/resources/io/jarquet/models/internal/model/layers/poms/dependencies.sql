-- rows: One row per dependency of an [effective POM](dependencies.md#effective-poms): with its parents, imported BOMs,
--   properties and default profiles.
-- public: yes
-- selected: by group_id, artifact_id, version
-- needs: poms
-- column: group_id The Maven group of the release that has the dependency.
-- column: artifact_id Its artifact.
-- column: version Its version.
-- column: dependency_group_id The dependency's group.
-- column: dependency_artifact_id The dependency's artifact.
-- column: dependency_version The version or range; NULL if it is not known.
-- column: type The type; `jar` unless stated.
-- column: classifier The classifier.
-- column: scope The scope; NULL if neither it nor the version is known, since a missing POM may manage both.
-- column: is_optional Whether it is marked optional.
-- column: version_from `declared` on the dependency, there as a `property`, `managed` by the POM or a parent, or by a `bom`.
-- column: unresolved_reason Why the version or the coordinates are not known; NULL if they are.
-- column: exclusions Each `group:artifact` that it excludes, as a list.
-- column: ordinal The position among the release's dependencies.
SELECT group_id, artifact_id, version, to_group_id AS dependency_group_id, to_artifact_id AS dependency_artifact_id,
    to_version AS dependency_version, type, classifier, scope, is_optional, version_from, problem AS unresolved_reason,
    coalesce(string_split(exclusions, chr(10)), []) AS exclusions, ordinal
FROM pom_facts
WHERE kind = 'dependency'
