-- rows: One row per place where a class occurs: the class with its entry, its archive and that archive's coordinates.
--   Count `DISTINCT class_id` to count each class once.
-- public: yes
-- about: archive
-- column: class_id The class, a row of `classes`.
-- column: class_name The class's own name, such as `java/util/Map$Entry`.
-- column: package The class's package.
-- column: major_version The class's major version.
-- column: minor_version The class's minor version.
-- column: size_bytes The size of the class file.
-- column: archive_id The archive, a row of `archives`.
-- column: entry_index The entry, a row of `entries`.
-- column: entry_name The entry's name, which need not agree with the class's.
-- column: release The N of an entry under `META-INF/versions/N/`.
-- column: top_archive_id The file on disk that holds the archive, or the archive itself.
-- column: root The folder that was scanned.
-- column: path The archive's path below `root`.
-- column: built_at When the archive was built, if its entries tell.
-- column: group_id The archive's Maven group.
-- column: artifact_id The archive's Maven artifact.
-- column: version The archive's Maven version.
-- column: classifier The archive's Maven classifier.
-- column: library `group:artifact`; NULL for an archive without coordinates.

SELECT
    c.class_id, c.name AS class_name, c.package, c.major_version, c.minor_version, c.size_bytes,
    e.archive_id, e.entry_index, e.name AS entry_name, e.release,
    a.top_archive_id, a.root, a.path, a.built_at, a.group_id, a.artifact_id, a.version, a.classifier,
    a.group_id || ':' || a.artifact_id AS library
FROM entries e
JOIN classes c USING (class_id)
JOIN archives a USING (archive_id)
