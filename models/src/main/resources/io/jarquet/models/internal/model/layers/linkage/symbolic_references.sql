-- name: symbolic_references(loaded)
-- rows: The pool entries of some classes that the JVM resolves. `owner` is the class that one names, and an array stands
--   for its element. A handle has only its `reference_kind` and the `member_index` of its target.

SELECT class_id, constant_index, if(starts_with(owner, '['), 'Class', tag) AS tag,
    CASE WHEN tag = 'Class' THEN element_of(text) WHEN tag <> 'MethodHandle' THEN element_of(owner) END AS owner,
    if(starts_with(owner, '['), NULL, name) AS name, descriptor, bootstrap_index, reference_kind, CASE WHEN tag = 'MethodHandle'
        THEN ref1 END AS member_index
FROM constants_of(loaded)
-- The scan itself applies such tests, and would apply no `IN`.
WHERE tag <> 'Utf8' AND tag <> 'NameAndType' AND tag <> 'String' AND tag <> 'Integer' AND tag <> 'Long' AND tag <> 'Float'
    AND tag <> 'Double'
