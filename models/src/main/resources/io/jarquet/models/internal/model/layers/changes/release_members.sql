-- name: release_members(own)
-- rows: The members that can matter to a client, in those of a table of `own_classes` that are public or are extended:
--   the public and protected ones, any abstract method, and any field, since that may hide another. `value` is that of a
--   constant, or the default of an annotation's element. Most members are alike in many releases, and have one row.

WITH
every_id AS (SELECT class_id FROM query_table(own)),
parents AS (SELECT super_name AS name FROM query_table(own) UNION ALL SELECT name FROM interfaces_of('every_id')),
chosen AS (SELECT DISTINCT class_id FROM query_table(own) WHERE is_visible OR name IN (SELECT name FROM parents)),
ids AS MATERIALIZED (FROM few('chosen')),
declared AS MATERIALIZED (
    SELECT class_id, 'method' AS location, method_index AS member_index, name, descriptor, access_flags, signature,
        NULL::INTEGER AS constant_index
    FROM methods_of('ids')
    WHERE access_flags & 1029 <> 0 AND name <> '<clinit>'
    UNION ALL
    SELECT class_id, 'field', field_index, name, descriptor, access_flags, signature, if(access_flags & 5 <> 0, constant_index, NULL)
    FROM fields_of('ids')
    WHERE access_flags & 5 <> 0 OR NOT has_flag(access_flags, 'synthetic')
),
with_constants AS (SELECT DISTINCT class_id FROM declared WHERE constant_index IS NOT NULL),
constant_ids AS (FROM few('with_constants')),
pool AS (
    SELECT class_id, constant_index, coalesce('"' || text || '"', long_value::VARCHAR, double_value::VARCHAR) AS constant
    FROM optional_constants_of('constant_ids')
    WHERE tag IN ('String', 'Integer', 'Long', 'Float', 'Double')
),
clauses AS (
    SELECT class_id, 'method' AS location, method_index AS member_index, string_agg(name, chr(10) ORDER BY name) AS thrown
    FROM optional_thrown_exceptions_of('ids')
    GROUP BY ALL
),
defaults AS (
    SELECT class_id, 'method' AS location, method_index AS member_index, string_agg(
        coalesce(if(kind = 'string', '"' || text || '"', text), long_value::VARCHAR, double_value::VARCHAR, descriptor, '[]'),
        ' ' ORDER BY value_index) AS fallback
    FROM optional_annotation_values_of('ids')
    WHERE method_index IS NOT NULL
    GROUP BY ALL
)
SELECT name, descriptor, access_flags, signature, thrown, coalesce(constant, fallback) AS value, is_marked,
    string_agg(class_id, chr(10)) AS class_ids
FROM declared
LEFT JOIN pool USING (class_id, constant_index)
LEFT JOIN clauses USING (class_id, location, member_index)
LEFT JOIN defaults USING (class_id, location, member_index)
LEFT JOIN (SELECT *, true AS is_marked FROM internal_marks('ids')) USING (class_id, location, member_index)
GROUP BY ALL
