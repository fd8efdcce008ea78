-- name: required-release
-- question: Which Java release does each archive need, and which class forces it?
-- counts: One row for each archive with classes, its own or in archives nested in it. The release is that of the highest
--   class version, without module-info and whatever is under META-INF/versions; it is NULL if nothing else is there.
--   found_in names the nested archive that has the class. Classes that could not be read, and calls to newer APIs, may
--   ask for more.
-- section: Versions

SELECT a.path, java_release(r.major_version) AS java_release, r.major_version, r.class_name, r.found_in, r.needs_preview
FROM required_releases r
JOIN archives a USING (archive_id)
ORDER BY r.major_version DESC NULLS LAST, a.path, a.root;
