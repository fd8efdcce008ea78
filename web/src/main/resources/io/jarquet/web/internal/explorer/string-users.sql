-- name: string-users
-- question: Which libraries have this string?
-- counts: Instructions that load the string or pass it to a bootstrap method, in distinct classes. A class that has it
--   only as the value of a field counts as one site. embedded_sites are in copies of another library.
-- param: text The whole string.
-- chart: bar sites by library

SET VARIABLE text = '';

CREATE TEMP TABLE hits AS
WITH found AS (
    SELECT archive_id, class_id, 'string' AS kind, text AS owner, NULL::VARCHAR AS name, NULL::VARCHAR AS descriptor,
        greatest(sites, 1) AS sites, 'string' AS api
    FROM string_references
    JOIN class_homes USING (class_id)
    WHERE text = getvariable('text')
)
FROM with_origins('found');

SET VARIABLE remark = (FROM describe_hits('hits'));

CREATE TEMP VIEW detail AS SELECT * EXCLUDE (kind, api) FROM list_sites('hits');

SELECT * EXCLUDE (apis, most_used, commonest) FROM rank_libraries('hits');
