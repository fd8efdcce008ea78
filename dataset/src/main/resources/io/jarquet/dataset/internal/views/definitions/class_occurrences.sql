-- One row per place where a class occurs: the class with its entry, its archive and that archive's coordinates. Count
-- `DISTINCT class_id` to count each class once.
-- * class_id: The class, a row of `classes`.
-- * class_name: The class's own name, such as `java/util/Map$Entry`.
-- * package: The class's package.
-- * major_version: The class's major version.
-- * minor_version: The class's minor version.
-- * size_bytes: The size of the class file.
-- * archive_id: The archive, a row of `archives`.
-- * entry_index: The entry, a row of `entries`.
-- * entry_name: The entry's name, which need not agree with the class's.
-- * release: The N of an entry under `META-INF/versions/N/`.
-- * top_archive_id: The file on disk that holds the archive, or the archive itself.
-- * root: The folder that was scanned.
-- * path: The archive's path below `root`.
-- * built_at: When the archive was built, if its entries tell.
-- * group_id: The archive's Maven group.
-- * artifact_id: The archive's Maven artifact.
-- * version: The archive's Maven version.
-- * classifier: The archive's Maven classifier.
-- * library: `group:artifact`; NULL for an archive without coordinates.
CREATE OR REPLACE TEMP VIEW class_occurrences AS
SELECT
    c.class_id, c.name AS class_name, c.package, c.major_version, c.minor_version, c.size_bytes,
    e.archive_id, e.entry_index, e.name AS entry_name, e.release,
    a.top_archive_id, a.root, a.path, a.built_at, a.group_id, a.artifact_id, a.version, a.classifier,
    a.group_id || ':' || a.artifact_id AS library
FROM entries e
JOIN classes c USING (class_id)
JOIN archives a USING (archive_id);
