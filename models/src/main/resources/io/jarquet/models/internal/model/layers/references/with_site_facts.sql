-- name: with_site_facts(site_rows)
-- rows: Adds `is_locked`, `is_result_used` and `is_generated` to a table of sites that `with_generated` takes, with a `pc`, an
--   `opcode` and whether that `has_result`. A fact is NULL where it does not apply, or the scan did not find it out.

WITH
-- DuckDB drops a join with a grouped table whose columns nobody reads.
followed AS (
    SELECT s.* EXCLUDE (has_result),
        CASE
            WHEN l.pc IS NOT NULL THEN true
            WHEN has_locked_sites() AND coalesce(s.pc < g.pc, true) AND regexp_matches(opcode, '^(invoke|get|put|monitorenter)')
                THEN false
        END AS is_locked,
        CASE
            WHEN NOT has_result THEN NULL
            WHEN i.pc IS NOT NULL THEN false
            WHEN has_ignored_results() AND coalesce(s.pc < g.pc, true) THEN true
        END AS is_result_used
    FROM query_table(site_rows) s
    LEFT JOIN (SELECT class_id, method_index, pc FROM optional_locked_sites GROUP BY ALL) l USING (class_id, method_index, pc)
    LEFT JOIN (SELECT class_id, method_index, pc FROM optional_ignored_results GROUP BY ALL) i USING (class_id, method_index, pc)
    LEFT JOIN (
        SELECT class_id, method_index, min(if(reason = 'dead_code', pc, 0)) AS pc FROM optional_flow_gaps GROUP BY ALL
    ) g USING (class_id, method_index)
)
FROM with_generated('followed')
