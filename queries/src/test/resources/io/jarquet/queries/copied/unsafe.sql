-- name: unsafe
-- question: Which libraries use Unsafe?
-- counts: Calls, field reads and method handles that name sun.misc.Unsafe or jdk.internal.misc.Unsafe. Use by
--   reflection is not seen.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- param: method Only the members of this name, where * is any text.
-- chart: bar sites by library
-- page: no

SET VARIABLE method = '*';

CREATE TEMP TABLE hits AS
SELECT class_id, method_name, method_descriptor, pc, owner, name AS what
FROM member_uses
WHERE owner IN ('sun/misc/Unsafe', 'jdk/internal/misc/Unsafe') AND name GLOB trim(getvariable('method'));

SET VARIABLE remark = (FROM jarquet_hit_totals('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, owner, what AS member, embedded_from
FROM jarquet_hit_places('hits')
ORDER BY ALL;

FROM jarquet_hit_ranking('hits') ORDER BY sites DESC, library;
