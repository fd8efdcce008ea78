-- name: release_types(own)
-- rows: What the distinct classes of a table of `own_classes` declare, apart from members and supertypes. A list is
--   lines of text.

WITH
listed AS MATERIALIZED (SELECT DISTINCT class_id, name, access_flags, is_visible, signature, super_name FROM query_table(own)),
annotation_ids AS (SELECT class_id FROM listed WHERE has_flag(access_flags, 'annotation')),
record_ids AS (SELECT class_id FROM listed WHERE super_name = 'java/lang/Record'),
nesting AS (
    SELECT class_id, first(i.access_flags ORDER BY ordinal) AS source_flags, first(outer_name ORDER BY ordinal) AS outer_name
    FROM optional_inner_classes_of('listed') i
    JOIN listed USING (class_id)
    WHERE inner_name = name
    GROUP BY class_id
),
sealing AS (
    SELECT class_id, string_agg(name, chr(10) ORDER BY name) AS permitted
    FROM optional_permitted_subclasses_of('listed')
    GROUP BY class_id
),
parts AS (
    SELECT class_id, string_agg(descriptor || '.' || name, chr(10) ORDER BY component_index) AS components
    FROM optional_record_components_of('record_ids')
    GROUP BY class_id
),
meta AS (
    SELECT class_id,
        string_agg(v.text, chr(10)) FILTER (a.name = 'java/lang/annotation/Target') AS targets,
        bool_or(a.name = 'java/lang/annotation/Target') AS has_targets,
        min(v.text) FILTER (a.name = 'java/lang/annotation/Retention') AS retention,
        bool_or(a.name = 'java/lang/annotation/Repeatable') AS is_repeatable
    FROM optional_annotations_of('annotation_ids') a
    JOIN optional_annotation_values_of('annotation_ids') v USING (class_id, annotation_index)
    WHERE a.location = 'class'
    GROUP BY class_id
)
SELECT class_id, name, access_flags, is_visible, signature, coalesce(source_flags, access_flags) AS source_flags, outer_name,
    permitted, super_name = 'java/lang/Record' AS is_record, components, is_marked, targets, has_targets,
    coalesce(retention, 'CLASS') AS retention, is_repeatable
FROM listed
LEFT JOIN nesting USING (class_id)
LEFT JOIN sealing USING (class_id)
LEFT JOIN parts USING (class_id)
LEFT JOIN meta USING (class_id)
LEFT JOIN (SELECT class_id, true AS is_marked FROM internal_marks('listed') WHERE location = 'class') USING (class_id)
