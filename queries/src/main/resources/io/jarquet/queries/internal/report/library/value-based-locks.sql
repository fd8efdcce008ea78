-- name: value-based-locks
-- question: Which libraries lock on an instance of a value-based class?
-- counts: synchronized blocks whose object is declared to be of a class that the JDK marks as value-based, such as Integer or
--   Optional. Such objects may be shared, and will have no monitor once they are value classes.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library.
-- section: JDK
-- chart: bar sites by library

CREATE TEMP TABLE locks AS FROM monitors;

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT class_id, method_index, pc, 'lock' AS kind, type_name AS api, origin
    FROM locks
    SEMI JOIN (FROM jdk_classes WHERE is_value_based) c ON c.name = type_name
)
FROM code_hits('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || (
    SELECT format(' Blocks whose object is declared as Object, or has no known type, and so may be more: {:,} of {:,}.',
        count(*) FILTER (origin NOT IN ('constant', 'new') AND coalesce(type_name, 'java/lang/Object') = 'java/lang/Object'), count(*))
    FROM locks);

CREATE TEMP VIEW detail AS FROM list_code('hits');

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
