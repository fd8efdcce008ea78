-- One row for each problem, class and target, with what may excuse it.
CREATE OR REPLACE TEMP TABLE guards AS
WITH
placed AS MATERIALIZED (SELECT DISTINCT class_id, method_index, pc, problem FROM faults WHERE pc IS NOT NULL),
handlers AS MATERIALIZED (
    SELECT f.*, handler_pc, catch_type
    FROM exception_handlers_of('placed') h
    JOIN placed f USING (class_id, method_index)
    WHERE start_pc <= pc AND pc < end_pc
        AND list_contains(['java/lang/Throwable', 'java/lang/Error', 'java/lang/LinkageError'] || CASE
        -- Class.forName comes first in such a block, and throws that.
        WHEN problem = 'missing_class' THEN ['java/lang/NoClassDefFoundError', 'java/lang/ClassNotFoundException']
        ELSE ['java/lang/IncompatibleClassChangeError', 'java/lang/' || CASE
            WHEN problem = 'missing_method' THEN 'NoSuchMethodError'
            WHEN problem = 'missing_field' THEN 'NoSuchFieldError'
            WHEN problem = 'abstract_instantiation' THEN 'InstantiationError'
            WHEN problem = 'unimplemented_method' THEN 'AbstractMethodError'
            WHEN problem IN ('inaccessible_class', 'inaccessible_member', 'final_field') THEN 'IllegalAccessError'
        END]
    END, catch_type)
),
-- A handler is no guard if it throws in turn, as that of a try-with-resources does after it has closed the resource.
endings AS (
    SELECT class_id, method_index, handler_pc, min_by(opcode, pc) AS opcode
    FROM instructions_of('handlers')
    JOIN (SELECT DISTINCT class_id, method_index, handler_pc FROM handlers) USING (class_id, method_index)
    WHERE pc >= handler_pc AND (opcode IN ('athrow', 'goto') OR ends_with(opcode, 'return'))
    GROUP BY ALL
),
closing AS (
    SELECT class_id, method_index, 'java/lang/Throwable' AS catch_type
    FROM sites
    SEMI JOIN (FROM pool WHERE name = 'addSuppressed') USING (class_id, constant_index)
)
SELECT DISTINCT class_id, method_index, pc, problem, true AS is_guarded
FROM handlers
SEMI JOIN (FROM endings WHERE opcode <> 'athrow') USING (class_id, method_index, handler_pc)
ANTI JOIN closing USING (class_id, method_index, catch_type);

CREATE OR REPLACE TEMP TABLE findings AS
WITH
of_classes AS (
    SELECT if(problem = 'missing_class' AND target IN (SELECT name FROM unread WHERE name IS NOT NULL), 'unknown',
        problem) AS problem,
        c.archive_id, c.name AS class_name, target, cause, detail, is_reached, coalesce(is_guarded, false) AS is_guarded,
            m.name AS method
    FROM judged_faults f
    JOIN loaded c USING (class_id)
    LEFT JOIN guards USING (class_id, method_index, pc, problem)
    LEFT JOIN members m ON m.member_id = member_key(class_id, method_index)
),
providers AS (
    SELECT 'missing_class' AS problem, archive_id, 'META-INF/services/' || service AS class_name,
        replace(provider, '.', '/') AS target,
        coalesce(s.place_id < 0 OR s.place_id IN (FROM used), false) AS is_reached
    FROM services_of('chosen')
    JOIN (SELECT name, place_id FROM jdk_places UNION ALL SELECT name, class_id FROM loaded) s
        ON s.name = replace(service, '.', '/')
    WHERE target NOT IN (
        SELECT name FROM loaded UNION ALL SELECT name FROM jdk_places UNION ALL SELECT name FROM unread WHERE name IS NOT NULL)
),
shadowed AS (
    SELECT 'duplicate_class' AS problem, f.archive_id, f.name AS class_name, coalesce(a.path, f.jdk_module) AS target,
        coalesce(a.path, 'the JDK') || (w.class_id IS NOT DISTINCT FROM f.class_id) AS cause, CASE
            WHEN w.class_id = f.class_id THEN a.file_name || ' wins, with the same bytes'
            WHEN w.class_id <> f.class_id THEN a.file_name || ' wins, and differs'
            ELSE 'the JDK has the package, and wins'
        END AS detail,
        coalesce(p.place_id IN (FROM used), NOT getvariable('is_reachable')) AS is_reached
    FROM (FROM findable WHERE NOT is_loaded AND NOT ends_with('/' || name, '/package-info')) f
    LEFT JOIN loaded w USING (name)
    LEFT JOIN chosen a ON a.archive_id = w.archive_id
    LEFT JOIN places p ON p.name = f.name
)
SELECT problem, archive_id, class_name, target, min(cause) AS cause, min(detail) AS detail, bool_or(is_reached) AS is_reached,
    coalesce(bool_and(is_guarded) FILTER (is_reached), false) AS is_guarded, min_by(method, (is_guarded, method))
        FILTER (is_reached) AS method
FROM (
    FROM of_classes
    UNION ALL BY NAME FROM providers
    UNION ALL BY NAME FROM shadowed
    UNION ALL BY NAME
    SELECT 'unreadable' AS problem, archive_id, name AS class_name, entry_name AS target, message AS detail, true AS is_reached
    FROM unread)
GROUP BY problem, archive_id, class_name, target;
