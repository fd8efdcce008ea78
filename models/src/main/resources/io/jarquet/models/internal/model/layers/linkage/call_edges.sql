-- name: call_edges(chosen)
-- rows: The edges that [`jarquet reach`](check.md#the-edges-in-sql) follows on the class path in a table (`archive_id`, and a
--   `position` to sort by). The method `archive_id`, `class_name`, `method_name`, `method_descriptor` leads, in the way that
--   `kind` tells, to the member `target_archive_id` (NULL for the JDK), `owner`, `name`, `descriptor`.
-- public: yes

WITH
loaded AS MATERIALIZED (FROM class_path(chosen) WHERE is_loaded),
pool AS MATERIALIZED (FROM symbolic_references('loaded')),
names AS (SELECT owner AS name FROM pool UNION ALL SELECT name FROM dynamic_types('pool')),
graph AS MATERIALIZED (FROM class_path_graph('loaded', 'names')),
ancestry AS MATERIALIZED (FROM lineage('graph')),
members AS MATERIALIZED (FROM class_path_members('loaded', 'graph')),
sites AS (FROM linking_sites('loaded', 'pool')),
links AS MATERIALIZED (FROM link_references('pool', 'graph', 'members')),
lambdas AS (FROM lambda_classes('loaded', 'pool', 'graph')),
edges AS MATERIALIZED (
    SELECT DISTINCT source_id, target_id, kind FROM call_graph('graph', 'ancestry', 'members', 'sites', 'links', 'lambdas')
),
calls AS (
    FROM edges WHERE kind IN ('call', 'field', 'lambda')
    UNION
    SELECT e.source_id, j.target_id, j.kind FROM edges e JOIN edges j ON j.source_id = e.target_id WHERE e.kind IS NULL
),
named AS MATERIALIZED (
    SELECT member_id, archive_id, g.name AS owner, m.name, descriptor FROM members m JOIN graph g USING (place_id)
    WHERE ordinal = 0
)
SELECT s.archive_id, s.owner AS class_name, s.name AS method_name, s.descriptor AS method_descriptor, kind,
    t.archive_id AS target_archive_id, t.owner, t.name, t.descriptor
FROM calls
JOIN named s ON s.member_id = source_id
JOIN named t ON t.member_id = target_id
