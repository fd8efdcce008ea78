-- rows: One row per name by which an archive is a module or requires one, in the module system or in OSGi.
-- public: yes
-- selected: by archive_id
-- column: archive_id The archive, a row of `archives`.
-- column: link `is` or `requires`.
-- column: system `jpms` or `osgi`.
-- column: name The module's or the bundle's name. A jar that declares none has the one that its file name gives.
WITH
headers AS MATERIALIZED (
    SELECT archive_id, lower(name) AS header, value
    FROM manifest_attributes
    WHERE section IS NULL AND lower(name) IN ('automatic-module-name', 'bundle-symbolicname', 'require-bundle', 'fragment-host')
),
declared AS MATERIALIZED (
    SELECT archive_id, name FROM optional_modules JOIN class_homes USING (class_id)
    UNION
    SELECT archive_id, trim(value) FROM headers WHERE header = 'automatic-module-name'
)
SELECT archive_id, 'is' AS link, 'jpms' AS system, name FROM declared
UNION
-- As ModuleFinder.of derives it.
SELECT archive_id, 'is', 'jpms',
    parse_filename(path).regexp_replace('(?is)-\d+(\..*)?\.jar$|\.jar$', '').regexp_replace('[^A-Za-z0-9]+', '.', 'g').trim('.')
FROM archives
ANTI JOIN declared USING (archive_id)
WHERE kind = 'jar'
UNION
SELECT archive_id, 'requires', 'jpms', name
FROM optional_module_directives
JOIN class_homes USING (class_id)
WHERE kind = 'requires'
UNION
-- Commas part the clauses, but a quoted version range has one too.
SELECT archive_id, if(header = 'bundle-symbolicname', 'is', 'requires'), 'osgi',
    trim(split_part(unnest(string_split(regexp_replace(value, '"[^"]*"', '', 'g'), ',')), ';', 1))
FROM headers
WHERE header <> 'automatic-module-name'
