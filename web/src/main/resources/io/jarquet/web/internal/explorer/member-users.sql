-- name: member-users
-- question: Which libraries use this member?
-- counts: References that reach it, through a subtype too, and methods that override it. Sites are counted in distinct
--   classes, and embedded_sites are in copies of another library. Reflection and inlined constants are not counted.
-- param: owner The name of its class, with slashes.
-- param: member Its name.
-- param: descriptor Its descriptor, or nothing for every overload.
-- chart: bar sites by library

SET VARIABLE owner = '';
SET VARIABLE member = '';
SET VARIABLE descriptor = '';

CREATE TEMP TABLE hits AS
WITH
wanted AS (
    SELECT getvariable('owner') AS owner, getvariable('member') AS name, nullif(getvariable('descriptor'), '') AS descriptor
),
found AS (SELECT * EXCLUDE api_class FROM uses_of_members('wanted') WHERE kind <> 'mention')
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits')) || describe_missing();

CREATE TEMP VIEW detail AS FROM list_sites('hits');

SELECT * EXCLUDE (apis, most_used, commonest) FROM rank_libraries('hits');
