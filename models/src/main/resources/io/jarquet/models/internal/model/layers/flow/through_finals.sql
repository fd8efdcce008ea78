-- name: through_finals(operand_rows)
-- rows: A table of `with_sources` in which a static final field that is only ever given one constant is that constant. The
--   field is that of the class itself, or else of the versions that share an archive with it, or else of all versions; they
--   must agree. `maker_method_index` and `maker_pc` are the call that made a value, perhaps for such a field of the same class.

WITH
found AS MATERIALIZED (FROM query_table(operand_rows)),
readers AS MATERIALIZED (
    SELECT DISTINCT class_id, source_owner AS owner, source_name AS name, source_descriptor AS descriptor
    FROM found
    WHERE origin = 'field' AND can_hold_constant(source_descriptor)
),
read_fields AS (SELECT DISTINCT owner, name, descriptor FROM readers),
held AS MATERIALIZED (FROM final_values('read_fields')),
foreign_readers AS (
    FROM readers
    SEMI JOIN (FROM held WHERE given['origin'] <> 'field') USING (owner, name, descriptor)
    ANTI JOIN held USING (class_id, owner, name, descriptor)
),
others AS MATERIALIZED (FROM few('foreign_readers')),
homes AS MATERIALIZED (
    FROM class_places
    SEMI JOIN (SELECT class_id FROM others UNION SELECT class_id FROM held SEMI JOIN others USING (owner, name)) USING (class_id)
),
candidates AS (
    SELECT *, 0 AS distance FROM held
    UNION ALL
    SELECT o.class_id, owner, name, descriptor, given, 1
    FROM (FROM others JOIN homes USING (class_id)) o
    JOIN (FROM held JOIN homes USING (class_id)) USING (archive_id, owner, name, descriptor)
    UNION ALL
    SELECT class_id, owner, name, descriptor, given, 2
    FROM others
    JOIN (SELECT DISTINCT owner, name, descriptor, given FROM held) USING (owner, name, descriptor)
),
agreed AS (
    SELECT class_id, owner AS source_owner, name AS source_name, descriptor AS source_descriptor, unnest(any_value(given))
    FROM (FROM candidates QUALIFY distance = min(distance) OVER (PARTITION BY class_id, owner, name, descriptor))
    GROUP BY class_id, owner, name, descriptor
    HAVING count(DISTINCT given) = 1 AND (any_value(distance) = 0 OR any_value(given['origin']) <> 'field')
)
SELECT f.* REPLACE (coalesce(a.origin, f.origin) AS origin, coalesce(a.text, f.text) AS text,
        coalesce(a.long_value, f.long_value) AS long_value, coalesce(a.double_value, f.double_value) AS double_value),
    if(f.origin = 'call', f.method_index, a.maker_method_index) AS maker_method_index,
    if(f.origin = 'call', f.origin_pc, a.maker_pc) AS maker_pc
FROM found f
LEFT JOIN agreed a USING (class_id, source_owner, source_name, source_descriptor)
