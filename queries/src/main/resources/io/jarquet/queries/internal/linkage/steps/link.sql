-- Links the class path in the table `chosen`. The steps are those of the model `call_edges`, kept as tables.
CREATE OR REPLACE TEMP TABLE findable AS FROM class_path('chosen');
CREATE OR REPLACE TEMP TABLE loaded AS FROM findable WHERE is_loaded;
CREATE OR REPLACE TEMP TABLE pool AS FROM symbolic_references('loaded');

CREATE OR REPLACE TEMP TABLE graph AS
WITH names AS (SELECT owner AS name FROM pool UNION ALL SELECT name FROM dynamic_types('pool'))
FROM class_path_graph('loaded', 'names');

CREATE OR REPLACE TEMP TABLE ancestry AS FROM lineage('graph');
CREATE OR REPLACE TEMP TABLE members AS FROM class_path_members('loaded', 'graph');
CREATE OR REPLACE TEMP TABLE sites AS FROM linking_sites('loaded', 'pool');
CREATE OR REPLACE TEMP TABLE links AS FROM link_references('pool', 'graph', 'members');
CREATE OR REPLACE TEMP TABLE lambdas AS FROM lambda_classes('loaded', 'pool', 'graph');

-- `home` is where a place is, for a reader. `is_complete` says that nothing above it is missing.
CREATE OR REPLACE TEMP TABLE places AS
SELECT place_id, g.archive_id, g.name, coalesce(c.package, package_of(g.name)) AS package, g.access_flags AS class_flags,
    coalesce(c.nest_host, g.name) AS nest, coalesce(j.is_exported, true) AS is_exported, j.module,
    coalesce(j.is_sealed, false) AS is_sealed_jdk, coalesce(a.file_name, 'the JDK') AS home,
    place_id NOT IN (
        SELECT place_id FROM ancestry WHERE root_id IN (SELECT place_id FROM graph WHERE access_flags IS NULL)) AS is_complete
FROM (FROM graph WHERE ordinal = 0) g
LEFT JOIN loaded c USING (class_id)
LEFT JOIN chosen a ON a.archive_id = g.archive_id
LEFT JOIN jdk_places j USING (place_id);

-- What could not be read may be anything, so nothing is said of it but that.
CREATE OR REPLACE TEMP TABLE unread AS
WITH damaged AS MATERIALIZED (FROM archive_contents_of('chosen') WHERE errors > 0)
SELECT DISTINCT archive_id, entry_name, message,
    nullif(regexp_extract(entry_name, '^(?:(?:BOOT|WEB)-INF/classes/)?(.*)\.class$', 1), '') AS name
FROM errors_of('damaged')
JOIN damaged USING (archive_id)
WHERE CASE WHEN entry_name IS NULL THEN NOT is_listed OR kind = 'limit_exceeded'
    ELSE entry_name LIKE '%.class' AND entry_name NOT LIKE '%module-info.class' END;
