-- name: describe_targets(hits)
-- rows: One sentence with the totals of the hits of several targets, without their strings.

WITH labelled AS (SELECT *, 1 AS label FROM query_table(hits) WHERE kind <> 'string')
SELECT format('Together: sites {:,}, distinct classes {:,}, archives {:,}, libraries {:,}.', sites, classes, archives, libraries)
FROM count_hits('labelled')
