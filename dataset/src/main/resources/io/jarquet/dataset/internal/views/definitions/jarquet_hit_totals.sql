-- A sentence with the totals of a table that has a `class_id` for each site. A class that several libraries hold is in
-- the row of each, so a ranking's rows add up to more.
CREATE OR REPLACE TEMP MACRO jarquet_hit_totals(hits) AS TABLE
SELECT format('In all: sites {:,}, distinct classes {:,}, archives {:,}, libraries {:,}.',
    (SELECT count(*) FROM query_table(hits)), count(DISTINCT class_id), count(DISTINCT archive_id), count(DISTINCT library))
FROM class_occurrences
SEMI JOIN query_table(hits) USING (class_id);
