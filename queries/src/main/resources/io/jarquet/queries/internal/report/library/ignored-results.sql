-- name: ignored-results
-- question: Where is a result dropped that should have been looked at?
-- counts: Calls of the JDK whose result is dropped on every path, although it is the only effect (value), tells whether the call
--   worked (status) or how far it got (count), or holds its exception (future). of_sites is all calls of the method. A call that
--   names a subtype outside the JDK is not seen. Sites are counted in distinct classes.
-- section: Code
-- param: owner Instead list every method of the classes with this internal name, where * is any text.
-- chart: bar sites by api
-- limit: 25

SET VARIABLE owner = '';

CREATE TEMP TABLE hits AS
WITH
dropped AS MATERIALIZED (
    SELECT class_id, method_index, pc, owner, name, descriptor
    FROM constants
    JOIN ignored_results USING (class_id, constant_index)
    WHERE owner GLOB coalesce(nullif(replace(trim(getvariable('owner')), '.', '/'), ''), 'java/*')
),
members AS MATERIALIZED (
    SELECT *, CASE
        WHEN regexp_full_match(api, 'java/lang/String#.*\)\[?Ljava/lang/String;|java/math/\w+#.*\)Ljava/math/\w+;|java/nio/file/Path#(resolve|normalize|relativize|toAbsolute).*') THEN 'value'
        WHEN regexp_full_match(api, 'java/time/\w+#(plus|minus|with|at|truncated).*|java/util/Optional#(map|flatMap|filter|or)\(.*') THEN 'value'
        WHEN regexp_full_match(api, 'java/io/File#(delete|mkdirs?|createNewFile|renameTo|set\w+)\(.*') THEN 'status'
        WHEN regexp_full_match(api, 'java/util/concurrent/.*#(tryLock|tryAcquire|await|awaitTermination)\(.*\)Z|java/lang/Process#waitFor\(.*\)Z') THEN 'status'
        WHEN regexp_full_match(api, 'java/util/concurrent/(Array|Linked)?Blocking\w+#offer.*') THEN 'status'
        WHEN regexp_full_match(api, 'java/io/\w+#(read\(\[|skip\(|skipBytes\().*') THEN 'count'
        WHEN regexp_full_match(api, 'java/util/concurrent/\w*Executor\w*#submit\(.*') THEN 'future'
    END AS result
    FROM (SELECT DISTINCT owner, name, descriptor, api_name(owner, name, descriptor) AS api FROM dropped)
),
found AS (
    SELECT class_id, method_index, pc, 'call' AS kind, api, result
    FROM dropped
    JOIN members USING (owner, name, descriptor)
    WHERE result IS NOT NULL OR trim(getvariable('owner')) <> ''
)
FROM code_hits('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS FROM list_code('hits');

WITH
labelled AS (SELECT *, api AS label FROM hits),
watched AS MATERIALIZED (SELECT DISTINCT label, result, split_part(label, '#', 1) AS owner FROM labelled),
calls AS (
    SELECT api_name(owner, name, descriptor) AS label, sum(sites)::BIGINT AS of_sites
    FROM member_references
    SEMI JOIN watched USING (owner)
    WHERE kind = 'call'
    GROUP BY owner, name, descriptor
)
SELECT label AS api, result, sites, of_sites, classes, archives, libraries
FROM count_hits('labelled')
JOIN watched USING (label)
LEFT JOIN calls USING (label)
ORDER BY sites DESC, api;
