-- rows: `type_names`, with the `name_key` by which a target is sought.
-- about: class
-- stored: by key, type_name
-- sums: mentions

SELECT name_key(type_name) AS key, type_name, count(*) AS mentions FROM type_tallies GROUP BY type_name
