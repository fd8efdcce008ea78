-- name: with_generated(code_rows)
-- rows: Adds `is_generated` to a table with `class_id`, `class_name`, `class_flags`, `method_index`, `method_name` and
--   `method_flags`, and drops the flags. A compiler generated what it marks as synthetic (JVMS 4.7.8), and an enum's `values`
--   and `valueOf`. The bodies of lambdas and the like are synthetic too, but a person wrote them.

SELECT r.* EXCLUDE (class_flags, method_flags),
    (has_flag(class_flags | coalesce(method_flags, 0), 'synthetic')
            OR coalesce(list_has_any(marked, [-1, method_index]), false)
            OR coalesce(has_flag(class_flags, 'enum') AND method_flags = 9
                AND (method_name, method_descriptor) IN (
                    ('values', '()[L' || class_name || ';'), ('valueOf', '(Ljava/lang/String;)L' || class_name || ';')), false))
        AND NOT regexp_matches(coalesce(method_name, ''), 'lambda[$-]|\$anonfun\$|\$suspendImpl$|_aroundBody')
        AND NOT contains(class_name, '$anonfun$') AS is_generated
FROM query_table(code_rows) r
LEFT JOIN (
    SELECT class_id, list(coalesce(member_index, -1)) AS marked
    FROM optional_attributes
    WHERE name = 'Synthetic' AND location IN ('class', 'method')
    GROUP BY class_id
) USING (class_id)
