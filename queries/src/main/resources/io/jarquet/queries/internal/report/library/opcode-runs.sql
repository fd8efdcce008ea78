-- name: opcode-runs
-- question: Which runs of n opcodes are the commonest?
-- counts: Every place in a distinct class where n instructions follow one another in one method. Runs overlap, and may
--   cross a branch or its target, but never the end of a method. `opcode-search` tells who has a run.
-- section: Code
-- param: n The number of opcodes in a run, from 1 to 8.
-- chart: bar sites by run
-- limit: 25

SET VARIABLE n = 3;
SET VARIABLE n = CASE WHEN getvariable('n') BETWEEN 1 AND 8 THEN getvariable('n') ELSE error('n must be from 1 to 8') END;

-- Numbers are grouped several times as fast as names, so a run is one number, with a byte for each opcode.
SET VARIABLE opcodes = (SELECT list(opcode) FROM (SELECT DISTINCT opcode FROM instructions));

CREATE OR REPLACE TEMP VIEW placed AS
SELECT class_id, method_index::BIGINT * 65536 + instruction_index AS place, instruction_index,
    list_position(getvariable('opcodes'), opcode)::UBIGINT AS code
FROM instructions;

-- The opcode so many rows back, if the run reaches that far, and whether that row is really so many instructions back.
CREATE OR REPLACE TEMP MACRO earlier(back, code) AS
    CASE WHEN back < getvariable('n') THEN lag(code, back) OVER () << (8 * back)::UBIGINT ELSE 0::UBIGINT END;
CREATE OR REPLACE TEMP MACRO fits(back, class_id, place) AS CASE WHEN back < getvariable('n')
    THEN lag(class_id, back, -1) OVER () = class_id AND lag(place, back) OVER () = place - back
    ELSE true
END;

-- Instructions are stored in order, and reading them so needs no sort. SQL does not promise that order, so a run whose rows
-- did not arrive together keeps the place where it ends, and is looked up afterwards.
CREATE OR REPLACE TEMP TABLE as_stored AS
WITH
neighbours AS (
    SELECT *,
        code | earlier(1, code) | earlier(2, code) | earlier(3, code) | earlier(4, code) | earlier(5, code) | earlier(6, code)
            | earlier(7, code) AS codes,
        fits(1, class_id, place) AND fits(2, class_id, place) AND fits(3, class_id, place) AND fits(4, class_id, place)
            AND fits(5, class_id, place) AND fits(6, class_id, place) AND fits(7, class_id, place) AS is_together
    FROM placed
)
SELECT
    codes,
    CASE WHEN NOT is_together THEN class_id END AS torn_class,
    CASE WHEN NOT is_together THEN place END AS torn_end,
    count(*) AS sites
FROM neighbours
WHERE instruction_index >= getvariable('n') - 1
GROUP BY ALL;

CREATE OR REPLACE TEMP TABLE torn AS
SELECT torn_class AS class_id, torn_end, torn_end - back AS place
FROM as_stored, range(getvariable('n')) AS steps(back)
WHERE torn_class IS NOT NULL;

WITH
pieces AS (
    SELECT codes, sites FROM as_stored WHERE torn_class IS NULL
    UNION ALL
    SELECT bit_or(code << (8 * (torn_end - place))::UBIGINT), 1
    FROM placed
    JOIN torn USING (class_id, place)
    GROUP BY class_id, torn_end
),
runs AS (SELECT codes, sum(sites) AS sites FROM pieces GROUP BY codes)
SELECT
    array_to_string(
        [getvariable('opcodes')[((codes >> (8 * back)::UBIGINT) & 255)::INTEGER] FOR back IN range(getvariable('n') - 1, -1, -1)], ' ') AS run,
    sites,
    round(100 * sites / (SELECT sum(sites) FROM as_stored), 2) AS percent
FROM runs
ORDER BY sites DESC, run;
