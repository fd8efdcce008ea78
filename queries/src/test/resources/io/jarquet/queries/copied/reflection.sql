-- name: reflection
-- question: Which libraries use reflection, and how?
-- counts: Calls and method handles that load a class by name, look up, open or use a member, or make a proxy. A call
--   that names a subclass of ClassLoader is not seen.
--   Sites are counted in distinct classes, and embedded_sites are in copies of another library. An archive without
--   coordinates is listed by its path.
-- section: API use
-- chart: bar sites by library
-- page: no

CREATE TEMP TABLE hits AS
SELECT class_id, method_name, method_descriptor, pc, regexp_extract(owner, '\w+$') || '.' || name AS what
FROM member_uses
JOIN (VALUES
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
) AS api(owner, names) USING (owner)
-- DuckDB applies a filter to the pools before it joins their instructions, but not the list above.
WHERE (owner LIKE 'java/lang/Class%' OR owner LIKE 'java/lang/reflect/%' OR owner LIKE 'java/lang/invoke/MethodHandles%')
    AND regexp_full_match(name, names);

SET VARIABLE remark = (FROM jarquet_hit_totals('hits'));

CREATE TEMP VIEW detail AS
SELECT path, class_name, method_name, method_descriptor, pc, what AS member, embedded_from
FROM jarquet_hit_places('hits')
ORDER BY ALL;

FROM jarquet_hit_ranking('hits') ORDER BY sites DESC, library;
