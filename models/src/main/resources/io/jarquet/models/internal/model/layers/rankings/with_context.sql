-- name: with_context(detail_table, n)
-- rows: Adds to each row of a `--detail` its `context`: the site's instruction and `n` on each side, a line each. The rows keep
--   their order, and need `class_sha256`, `pc`, and `method` or else `method_name` and `method_descriptor`.
-- public: yes

WITH
listed AS MATERIALIZED (SELECT *, row_number() OVER () AS detail_row FROM query_table(detail_table)),
places AS MATERIALIZED (
    SELECT detail_row, coalesce(class_sha256, error('this detail lists no sites in code, so it has no context')) AS sha256,
        coalesce(method, method_name || method_descriptor) AS method, pc
    FROM (
        FROM listed
        UNION ALL BY NAME
        SELECT NULL::VARCHAR AS class_sha256, NULL::VARCHAR AS method, NULL::VARCHAR AS method_name,
            NULL::VARCHAR AS method_descriptor, NULL::INTEGER AS pc
        WHERE false)
),
named AS (SELECT DISTINCT class_id, sha256, method, pc FROM classes JOIN places USING (sha256)),
holders AS MATERIALIZED (FROM few('named')),
in_methods AS (
    SELECT h.class_id, sha256, method, pc, min(method_index) AS method_index
    FROM methods_of('holders') m
    JOIN holders h ON h.class_id = m.class_id AND h.method = m.name || m.descriptor
    GROUP BY ALL
),
wanted AS MATERIALIZED (FROM few('in_methods')),
code AS MATERIALIZED (FROM instructions_of('wanted') SEMI JOIN wanted USING (class_id, method_index)),
-- Naming each neighbour keeps the work in proportion to the lines, however many sites a method has.
neighbours AS (
    SELECT class_id, method_index, sha256, method, pc AS site_pc,
        unnest(generate_series(greatest(instruction_index - n::BIGINT, 0), least(instruction_index + n::BIGINT, last_index)))
            AS instruction_index
    FROM wanted
    JOIN code USING (class_id, method_index, pc)
    JOIN (SELECT class_id, method_index, max(instruction_index) AS last_index FROM code GROUP BY ALL) USING (class_id, method_index)
),
shown AS MATERIALIZED (FROM neighbours JOIN code USING (class_id, method_index, instruction_index)),
entries AS (
    SELECT class_id, constant_index, CASE
        WHEN tag = 'String' THEN '"' || text || '"'
        WHEN name IS NOT NULL THEN ltrim(api_name(owner, name, descriptor), '#')
        ELSE coalesce(text, descriptor, long_value::VARCHAR, double_value::VARCHAR)
    END AS entry
    FROM constants_of('wanted')
    SEMI JOIN shown USING (class_id, constant_index)
),
contexts AS (
    SELECT sha256, method, site_pc AS pc, string_agg(
        format('{} {:>5}: {}', if(s.pc = site_pc, '>', ' '), s.pc,
            concat_ws(' ', opcode, replace(replace(entry, chr(10), '\n'), chr(13), '\r'), operand, operand2)),
        chr(10) ORDER BY s.pc) AS context
    FROM shown s
    LEFT JOIN entries USING (class_id, constant_index)
    GROUP BY sha256, method, site_pc
)
SELECT l.* EXCLUDE detail_row, c.context
FROM listed l
JOIN (FROM places LEFT JOIN contexts USING (sha256, method, pc)) c USING (detail_row)
ORDER BY l.detail_row
