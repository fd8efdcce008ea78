-- name: internal_marks(class_ids)
-- rows: The declarations, in the classes of a table, that an annotation calls internal or experimental. There is no
--   standard one, so they are known by their simple names. That of API Guardian has a `status`.

SELECT DISTINCT class_id, location, member_index
FROM (FROM optional_annotations_of(class_ids) WHERE kind = 'declaration' AND name <> 'java/lang/Deprecated') a
LEFT JOIN (
    SELECT class_id, annotation_index, text AS status FROM optional_annotation_values_of(class_ids) WHERE name = 'status'
) USING (class_id, annotation_index)
WHERE regexp_matches(a.name,
        '(Internal|Experimental)[^/$]*$|(^|[/$])(Beta|Incubating|Unstable|VisibleForTesting)(Api)?$|InterfaceAudience\$Private$')
    OR status IN ('INTERNAL', 'EXPERIMENTAL')
