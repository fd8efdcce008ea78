-- name: finalizers
-- question: Which libraries still rely on finalization?
-- counts: A site is a finalize() that does something, or a call of runFinalization or runFinalizersOnExit. An empty
--   finalize() turns finalization off, and is not one.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- chart: bar sites by library

CREATE TEMP TABLE hits AS
WITH
per_class AS (
    SELECT *, 'calls ' || name AS api
    FROM member_references
    WHERE owner IN ('java/lang/System', 'java/lang/Runtime') AND name IN ('runFinalization', 'runFinalizersOnExit')
    UNION ALL BY NAME
    SELECT class_id, 'declaration' AS kind, name, descriptor, 1 AS sites, 'declares finalize' AS api
    FROM methods
    WHERE name = 'finalize' AND descriptor = '()V' AND NOT has_flag(access_flags, 'static')
        AND (instruction_count > 1 OR has_flag(access_flags, 'native'))
),
found AS (FROM per_class JOIN class_homes USING (class_id))
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, api AS what, embedded_from,
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM locate_hits('hits')
ORDER BY ALL;

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
