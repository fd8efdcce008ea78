-- name: system-properties
-- question: Which system properties and environment variables do libraries use?
-- counts: Calls of System.getProperty, setProperty, clearProperty and getenv, and of Boolean.getBoolean, Integer.getInteger and
--   Long.getLong, by the name that they are given. Where that is not constant, origin says where it comes from, and is absent
--   for a call that takes all properties or variables at once. A library's own wrapper is one site, with the origin parameter.
--   Sites are counted in distinct classes.
-- section: API use
-- param: access Only `read property`, `set property` or `read environment`, where * is any text.
-- chart: bar sites by name, origin
-- limit: 25

SET VARIABLE access = '*';

CREATE TEMP TABLE hits AS
WITH
accessors(owner, name, access) AS (VALUES
    ('java/lang/System', 'getProperty', 'read property'),
    ('java/lang/System', 'getProperties', 'read property'),
    ('java/lang/Boolean', 'getBoolean', 'read property'),
    ('java/lang/Integer', 'getInteger', 'read property'),
    ('java/lang/Long', 'getLong', 'read property'),
    ('java/lang/System', 'setProperty', 'set property'),
    ('java/lang/System', 'clearProperty', 'set property'),
    ('java/lang/System', 'getenv', 'read environment')
),
calls AS MATERIALIZED (
    SELECT *, api_name(owner, name, descriptor) AS api
    FROM member_references
    JOIN accessors USING (owner, name)
    WHERE access GLOB trim(getvariable('access'))
),
found AS (FROM calls JOIN class_homes USING (class_id))
FROM with_origins('found');

CREATE TEMP TABLE parts AS FROM split_by_argument('hits', 0);

SET VARIABLE remark = (FROM describe_arguments('parts'));

CREATE TEMP VIEW detail AS SELECT * RENAME (value AS name) FROM list_arguments('hits', 0);

WITH labelled AS (SELECT *, {access: access, name: value, origin: origin} AS label FROM parts)
SELECT c.label.access AS access, c.label.name AS name, c.label.origin AS origin, sites, classes, archives, libraries
FROM count_hits('labelled') c
ORDER BY sites DESC, access, name, origin;
