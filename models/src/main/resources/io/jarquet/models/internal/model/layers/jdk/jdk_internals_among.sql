-- name: jdk_internals_among(types)
-- rows: The rows of a table whose `type_name` is, or was, internal to the JDK, with its `module` and `status`:
--   `encapsulated`, `unsupported` (in `jdk.unsupported`) or `removed`.
-- public: yes

SELECT t.*, p.module, CASE
    WHEN c.name IS NULL THEN 'removed'
    WHEN p.is_exported THEN 'unsupported'
    ELSE 'encapsulated'
END AS status
FROM query_table(types) t
JOIN jdk_facts_packages p ON p.name = parse_dirpath(t.type_name, 'forward_slash')
LEFT JOIN (SELECT name FROM jdk_facts_classes WHERE is_present) c ON c.name = t.type_name
WHERE p.is_internal OR (p.was_internal_in_8 AND c.name IS NULL)
