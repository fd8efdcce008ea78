-- name: few(small_table)
-- rows: The rows of a table, of which DuckDB then expects few. It expects billions of a recursion, and would turn a
--   join with one around: it would hold the large side in memory, and pass no keys down to the scan of that side.

SELECT unnest(list(t), max_depth := 2) FROM query_table(small_table) t
