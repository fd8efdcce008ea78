-- name: finalizers
-- question: Which libraries still rely on finalization?
-- counts: A site is a finalize() that does something, or a call of runFinalization or runFinalizersOnExit. An empty
--   finalize() turns finalization off, and is not one.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- chart: bar sites by library
-- page: no

CREATE TEMP TABLE hits AS
SELECT class_id, name AS method_name, descriptor AS method_descriptor, NULL::INTEGER AS pc, 'declares finalize' AS what
FROM methods
WHERE name = 'finalize' AND descriptor = '()V' AND NOT has_flag(access_flags, 'static')
    AND (instruction_count > 1 OR has_flag(access_flags, 'native'))
UNION ALL
SELECT class_id, method_name, method_descriptor, pc, 'calls ' || name
FROM member_uses
WHERE owner IN ('java/lang/System', 'java/lang/Runtime') AND name IN ('runFinalization', 'runFinalizersOnExit');

SET VARIABLE remark = (FROM jarquet_hit_totals('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, what, embedded_from
FROM jarquet_hit_places('hits')
ORDER BY ALL;

FROM jarquet_hit_ranking('hits') ORDER BY sites DESC, library;
