-- name: components
-- question: Which libraries is each archive, and which does it hold?
-- counts: One row for each file on disk and library that it is or embeds, with its package URL. version_from tells a
--   declared version from a guess. A relocated copy without a pom.properties is found only if the corpus has the library.
-- section: Libraries
-- param: how `is`, `embeds`, or * for both.

SET VARIABLE how = '*';

CREATE TEMP TABLE outermost AS FROM archives a ANTI JOIN archives holder ON holder.archive_id = a.parent_archive_id;

CREATE TEMP TABLE found AS FROM components;

SET VARIABLE remark = (
    SELECT CASE WHEN trim(getvariable('how')) IN ('*', 'is', 'embeds')
        THEN format('Archives that could not be identified: {:,} of {:,}.',
            count(*) FILTER (archive_id NOT IN (SELECT archive_id FROM found WHERE how = 'is')), count(*))
        ELSE error('the parameter how takes is, embeds or *') END
    FROM archives);

SELECT path, how, purl, version_from, c.kind, found_in[length(path) + 3:] AS found_in
FROM found c
JOIN outermost USING (archive_id)
WHERE how GLOB trim(getvariable('how'))
ORDER BY path, root, how DESC, purl, found_in, c.kind;
