-- rows: The `string_references` that may name a class, with dots or slashes or as a descriptor, and that `type_name`.
-- about: class
-- stored: by key, class_id

SELECT name_key(type_name) AS key, *
FROM (
    SELECT replace(if(text LIKE '%;', regexp_replace(text, '^\[*L(.*);$', '\1'), text), '.', '/') AS type_name, *
    FROM string_references
    WHERE NOT contains(text, ' ') AND regexp_full_match(text, '\S+[./]\S+'))
