-- name: class-users
-- question: Which libraries use this class?
-- counts: Whatever names the class, or one of its members, in another class. Sites are counted in distinct classes, and
--   embedded_sites are in copies of another library. Reflection is not counted.
-- param: class The class's name, with slashes.
-- chart: bar sites by library

SET VARIABLE class = '';

CREATE TEMP TABLE hits AS
WITH
wanted AS (SELECT getvariable('class') AS type_name),
found AS (SELECT * EXCLUDE has_own_copy FROM uses_of_types('wanted'))
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS FROM list_sites('hits');

SELECT * EXCLUDE commonest FROM rank_libraries('hits');
