-- rows: The name in each Class constant, which every owner of a member is, with its `name_key`. Without an index it is far
--   cheaper than `named_types`.
-- about: class
-- stored: by key, name
-- sums: constants

SELECT name_key(text) AS key, text AS name, count(*) AS constants FROM constants WHERE tag = 'Class' GROUP BY text
