-- name: jarquet_search(starts, pattern)
-- rows: `search_members` in `mirror_graph`.

WITH
hierarchy AS MATERIALIZED (FROM mirror_graph),
declared AS (FROM declarations_in('hierarchy', starts))
FROM search_members(starts, 'hierarchy', 'declared')
