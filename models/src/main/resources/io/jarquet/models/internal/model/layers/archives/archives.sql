-- rows: The table `archives`, in which the `classes.jar` of an Android library has that library's coordinates.
-- public: yes
-- selected: by archive_id

SELECT a.* REPLACE (
    if(p.archive_id IS NULL, a.group_id, p.group_id) AS group_id,
    if(p.archive_id IS NULL, a.artifact_id, p.artifact_id) AS artifact_id,
    if(p.archive_id IS NULL, a.version, p.version) AS version,
    if(p.archive_id IS NULL, a.classifier, p.classifier) AS classifier,
    if(p.archive_id IS NULL, a.coordinates_from, p.coordinates_from) AS coordinates_from)
FROM stored_archives a
LEFT JOIN (FROM stored_archives WHERE kind = 'aar' AND group_id IS NOT NULL) p
    ON p.archive_id = a.parent_archive_id AND a.path = p.path || '!/classes.jar'
