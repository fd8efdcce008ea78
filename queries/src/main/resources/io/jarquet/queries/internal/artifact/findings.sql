-- The lines for the rows of the view answer.
SELECT '' AS name,
    if(count(*) = 0, 'none', format('{:,} sites in {:,} classes, most of all {}', sum(sites), sum(classes), max_by(most_used, sites)))
        || coalesce(format(' ({:,} sites are in embedded libraries)', nullif(sum(embedded_sites), 0)), '') AS text,
    NULL::VARCHAR AS group_id, NULL::VARCHAR AS artifact_id, NULL::VARCHAR AS version
FROM answer
