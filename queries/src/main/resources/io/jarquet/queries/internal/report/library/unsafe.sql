-- name: unsafe
-- question: Which libraries use Unsafe?
-- counts: Calls, field reads and method handles that name sun.misc.Unsafe or jdk.internal.misc.Unsafe. Use by
--   reflection is not seen.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- param: method Only the members of this name, where * is any text.
-- chart: bar sites by library

SET VARIABLE method = '*';

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT *, name AS api
    FROM member_references
    JOIN class_homes USING (class_id)
    WHERE owner IN ('sun/misc/Unsafe', 'jdk/internal/misc/Unsafe') AND name GLOB trim(getvariable('method'))
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, owner, name AS member, embedded_from,
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM locate_hits('hits')
ORDER BY ALL;

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
