-- Turns the variable `changes` into a table, and finds the users of each and the Java release of both archives.
CREATE TEMP TABLE changes AS
WITH parsed AS (
    SELECT unnest(from_json(getvariable('changes'), '[{"change": "VARCHAR", "kind": "VARCHAR", "className": "VARCHAR",
        "name": "VARCHAR", "descriptor": "VARCHAR", "newDescriptor": "VARCHAR", "notes": ["VARCHAR"],
        "owners": ["VARCHAR"]}]'), max_depth := 2)
)
SELECT
    row_number() OVER (ORDER BY list_position(['removed', 'changed', 'added'], change), className, name NULLS FIRST,
        descriptor) AS place,
    change, kind, className AS class_name, java_member(name, descriptor) AS member,
    nullif(array_to_string(
        list_filter(['now ' || java_member(name, newDescriptor)], lambda note: note IS NOT NULL) || notes, '; '), '') AS note,
    name, descriptor, owners
FROM parsed;

CREATE TEMP TABLE users AS
WITH affected AS (SELECT place, name, descriptor, unnest(owners) AS owner FROM changes)
SELECT DISTINCT place, holder AS user_name, root, path, k.name AS class_name, how
FROM affected c
JOIN api_users(getvariable('before'), 'affected') u ON u.api_class = c.owner
    AND u.api_member IS NOT DISTINCT FROM c.name AND u.api_descriptor IS NOT DISTINCT FROM c.descriptor
JOIN archive_libraries USING (archive_id)
JOIN archives USING (archive_id)
JOIN classes k USING (class_id);

CREATE TEMP TABLE needed AS
SELECT
    coalesce(java_release(max(major_version) FILTER (archive_id = getvariable('before'))), 'unknown') AS was,
    coalesce(java_release(max(major_version) FILTER (archive_id = getvariable('after'))), 'unknown') AS becomes
FROM required_releases;
