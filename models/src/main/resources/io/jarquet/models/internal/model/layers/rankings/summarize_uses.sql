-- name: summarize_uses(hits, target)
-- rows: What `jarquet uses` prints: the total, each kind of use of each API, and then the strings.

WITH labelled AS (
    SELECT *, {part: 0, kind: 'all', api: trim(target)} AS label FROM query_table(hits) WHERE kind <> 'string'
    UNION ALL
    SELECT *, {part: if(kind = 'string', 2, 1), kind: kind, api: api} FROM query_table(hits)
)
SELECT c.label.kind AS kind, c.label.api AS api, sites, classes, archives, libraries
FROM count_hits('labelled') c
ORDER BY c.label.part, sites DESC, api, kind
