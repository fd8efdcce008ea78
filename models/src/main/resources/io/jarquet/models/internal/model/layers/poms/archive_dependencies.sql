-- rows: One row per archive and dependency of its release, after any relocation, with the archives that hold the
--   dependency's classes. A dataset without the table `poms` gives those of `pom_dependencies`.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive that has the dependency, a row of `archives`.
-- column: library The dependency's `group:artifact`.
-- column: dependency_version Its version or range; NULL if it is not known.
-- column: type Its type.
-- column: classifier Its classifier, which a type may imply: `tests` for a `test-jar`.
-- column: scope Its scope; NULL if it is not known.
-- column: is_optional Whether it is marked optional.
-- column: has_classes Whether Maven puts that type on a class path.
-- column: has_version Whether the corpus has an archive of exactly that version.
-- column: provider_ids The archives with the classes of that version, or else of every version, as a list; NULL if there are none.
WITH RECURSIVE
declared AS (
    SELECT group_id, artifact_id, version, to_group_id || ':' || to_artifact_id AS named, to_version, type, classifier, scope,
        is_optional
    FROM pom_facts
    WHERE kind = 'dependency'
    UNION
    SELECT a.group_id, a.artifact_id, a.version, d.group_id || ':' || d.artifact_id, if(is_resolved, d.version, NULL), type,
        d.classifier, scope, is_optional
    FROM (FROM archives ANTI JOIN (FROM pom_facts WHERE kind = 'pom') USING (group_id, artifact_id, version)) a
    JOIN pom_dependencies d USING (archive_id)
),
relocations AS MATERIALIZED (
    SELECT group_id || ':' || artifact_id AS named, version AS to_version,
        to_group_id || ':' || to_artifact_id AS new_name, f.to_version AS new_version
    FROM pom_facts f
    WHERE kind = 'relocation'
),
-- The limit ends a cycle.
moves AS (
    SELECT *, 1 AS hops FROM relocations
    UNION ALL
    SELECT m.named, m.to_version, r.new_name, r.new_version, hops + 1
    FROM moves m
    JOIN relocations r ON r.named = m.new_name AND r.to_version = m.new_version
    WHERE hops < 16
),
last_moves AS (FROM moves QUALIFY hops = max(hops) OVER (PARTITION BY named, to_version)),
settled AS (
    SELECT group_id, artifact_id, version, coalesce(new_name, named) AS library,
        coalesce(new_version, to_version) AS dependency_version, type,
        coalesce(classifier, CASE type WHEN 'test-jar' THEN 'tests' WHEN 'ejb-client' THEN 'client' END) AS classifier,
        scope, is_optional, type IN ('jar', 'bundle', 'ejb', 'ejb-client', 'test-jar', 'maven-plugin', 'aar') AS has_classes
    FROM declared
    LEFT JOIN few('last_moves') USING (named, to_version)
),
-- The classes of an Android library are in the jars that it holds.
holders AS (
    SELECT a.archive_id, r.group_id || ':' || r.artifact_id AS library, r.version, coalesce(r.classifier, '') AS classifier,
        r.kind = 'aar' AS is_aar, class_entries > 0 AS is_provider
    FROM archives a
    LEFT JOIN (FROM archives WHERE kind = 'aar' AND group_id IS NOT NULL) p ON p.archive_id = a.parent_archive_id
    JOIN archives r ON r.archive_id = coalesce(p.archive_id, a.archive_id)
    JOIN archive_contents c ON c.archive_id = a.archive_id
    WHERE r.group_id IS NOT NULL AND r.version IS NOT NULL AND r.kind IN ('jar', 'aar')
),
offers AS MATERIALIZED (
    SELECT library, classifier, version, list_sort(list(archive_id) FILTER (is_provider AND is_aar)) AS aars,
        list_sort(list(archive_id) FILTER (is_provider AND NOT is_aar)) AS jars
    FROM holders
    GROUP BY GROUPING SETS ((library, classifier, version), (library, classifier))
),
provided AS (
    SELECT s.*, exact.library IS NOT NULL AS has_version,
        CASE WHEN has_version THEN exact.aars ELSE every.aars END AS aar_ids,
        CASE WHEN has_version THEN exact.jars ELSE every.jars END AS jar_ids
    FROM settled s
    LEFT JOIN offers exact
        ON exact.library = s.library AND exact.classifier = coalesce(s.classifier, '') AND exact.version = dependency_version
    LEFT JOIN (FROM offers WHERE version IS NULL) every
        ON every.library = s.library AND every.classifier = coalesce(s.classifier, '')
)
-- Gradle writes no type for a dependency on an Android library.
SELECT archive_id, library, dependency_version, type, d.classifier, scope, is_optional, has_classes, has_version,
    CASE WHEN NOT has_classes THEN NULL WHEN type = 'aar' THEN aar_ids ELSE coalesce(jar_ids, aar_ids) END AS provider_ids
FROM provided d
JOIN archives USING (group_id, artifact_id, version)
