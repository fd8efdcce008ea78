-- rows: Each archive with each other `library` whose `pom.properties` it holds, and the `versions` that those declare.

SELECT archive_id, p.group_id || ':' || p.artifact_id AS library,
    list_sort(list(DISTINCT p.version) FILTER (p.version <> '' AND NOT contains(p.version, '${'))) AS versions
FROM embedded_poms p
JOIN archives a USING (archive_id)
WHERE p.artifact_id IS DISTINCT FROM a.artifact_id
GROUP BY archive_id, library
