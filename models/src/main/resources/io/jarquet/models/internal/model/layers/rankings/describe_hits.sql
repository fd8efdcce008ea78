-- name: describe_hits(hits)
-- rows: One sentence with the totals of a table of [hits](writing-reports.md#hits). A class that several libraries hold
--   is in the row of each, so a ranking's rows add up to more.
-- public: yes

WITH labelled AS (SELECT *, 1 AS label FROM query_table(hits))
SELECT format('In all: sites {:,} ({:,} only in embedded copies), distinct classes {:,}, archives {:,}{}, libraries {:,}.',
    coalesce(max(sites), 0), coalesce(max(embedded_sites), 0), coalesce(max(classes), 0), coalesce(max(archives), 0),
    coalesce(format(' ({:,} without coordinates)', nullif(max(unnamed_archives), 0)), ''), coalesce(max(libraries), 0))
FROM count_hits('labelled')
