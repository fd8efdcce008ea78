-- rows: Wherever a class names a type, other than in an instruction or in debug information; a place may be here twice.
--   `source` is the `kind` of `type_uses`, and NULL where a Class constant stands for it. `kind` is that of
--   `type_references`, and the indexes and `pc` tell its sites apart.
-- about: class

WITH
descriptors(class_id, source, kind, method_index, field_index, descriptor) AS NOT MATERIALIZED (
    SELECT class_id, 'descriptor', 'signature', method_index, NULL::INTEGER, descriptor FROM methods
    UNION ALL SELECT class_id, 'descriptor', 'signature', NULL, field_index, descriptor FROM fields
    UNION ALL
    SELECT class_id, 'descriptor', 'mention', NULL, NULL, descriptor FROM constants WHERE tag IN ('NameAndType', 'MethodType')
    UNION ALL
    SELECT class_id, 'annotation', 'annotation', CASE WHEN location IN ('method', 'code') THEN member_index END,
        CASE WHEN location = 'field' THEN member_index END, descriptor
    FROM optional_annotations
    UNION ALL SELECT class_id, 'annotation', 'mention', NULL, NULL, descriptor FROM optional_annotation_values
),
generic(class_id, method_index, field_index, signature) AS MATERIALIZED (
    SELECT class_id, NULL::INTEGER, NULL::INTEGER, signature FROM classes WHERE signature IS NOT NULL
    UNION ALL SELECT class_id, NULL, field_index, signature FROM fields WHERE signature IS NOT NULL
    UNION ALL SELECT class_id, method_index, NULL, signature FROM methods WHERE signature IS NOT NULL
)
-- Between two semicolons of a descriptor, a class's name follows the first L.
SELECT class_id, substr(piece, strpos(piece, 'L') + 1) AS type_name, source, kind, method_index, field_index, NULL::INTEGER AS pc
FROM (SELECT *, unnest(string_split(descriptor, ';')) AS piece FROM descriptors WHERE contains(descriptor, ';'))
WHERE contains(piece, 'L')
UNION ALL
SELECT class_id, type_name, 'signature', 'signature', method_index, field_index, NULL
FROM generic
JOIN signature_types('generic') USING (signature)
UNION ALL
SELECT class_id, element_of(text) AS type_name, 'pool', 'mention', NULL, NULL, NULL
FROM constants
WHERE tag = 'Class' AND type_name IS NOT NULL
UNION ALL SELECT class_id, super_name, NULL, 'extends', NULL, NULL, NULL FROM classes WHERE super_name IS NOT NULL
UNION ALL SELECT class_id, name, NULL, 'implements', NULL, NULL, NULL FROM interfaces
UNION ALL SELECT class_id, name, NULL, 'signature', method_index, NULL, NULL FROM optional_thrown_exceptions
UNION ALL
SELECT class_id, catch_type, NULL, 'catch', method_index, NULL, handler_pc
FROM optional_exception_handlers
WHERE catch_type IS NOT NULL
