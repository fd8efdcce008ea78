-- rows: `pool_sites`, counted. Each pool entry has a row without a `role` for the instructions that name it, even if
--   none does, and its `routed_uses`.
-- about: class

SELECT *, NULL::VARCHAR AS role FROM pool_counts UNION ALL FROM routed_uses
