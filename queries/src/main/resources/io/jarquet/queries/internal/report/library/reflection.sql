-- name: reflection
-- question: Which libraries use reflection, and how?
-- counts: Calls and method handles that load a class by name, look up, open or use a member, or make a proxy. A call
--   that names a subclass of ClassLoader is not seen.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- chart: bar sites by library

CREATE TEMP TABLE hits AS
WITH
reflective(owner, names) AS (VALUES
    ('java/lang/Class', 'forName|newInstance|get(Declared)?(Method|Field|Constructor)s?'),
    ('java/lang/ClassLoader', 'loadClass'),
    ('java/lang/reflect/AccessibleObject', '(set|trySet)Accessible'),
    ('java/lang/reflect/Executable', '(set|trySet)Accessible'),
    ('java/lang/reflect/Constructor', '(set|trySet)Accessible|newInstance'),
    ('java/lang/reflect/Method', '(set|trySet)Accessible|invoke'),
    ('java/lang/reflect/Field', '(set|trySet)Accessible|[gs]et(Boolean|Byte|Char|Short|Int|Long|Float|Double)?'),
    ('java/lang/reflect/Proxy', 'newProxyInstance|getProxyClass'),
    ('java/lang/invoke/MethodHandles', 'privateLookupIn'),
    ('java/lang/invoke/MethodHandles$Lookup', '(find|unreflect).*|bind')
),
named AS MATERIALIZED (FROM member_references SEMI JOIN reflective USING (owner)),
members AS (
    SELECT owner, name, split_part(replace(owner, '$', '/'), '/', -1) || '.' || name AS api
    FROM (SELECT DISTINCT owner, name FROM named)
    JOIN reflective USING (owner)
    WHERE regexp_full_match(name, names)
),
per_class AS (FROM named JOIN members USING (owner, name)),
found AS (FROM per_class JOIN class_homes USING (class_id))
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, api AS member, embedded_from,
    class_sha256, instruction_index, is_locked, is_result_used, is_generated
FROM locate_hits('hits')
ORDER BY ALL;

SELECT * EXCLUDE (apis, most_used) FROM rank_libraries('hits');
