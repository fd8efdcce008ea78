-- The first row of the table tree is the release that was asked for.
SET VARIABLE remark = (
    SELECT concat_ws(' ',
        'It has moved to ' || nullif(min(group_id || ':' || artifact_id || ':' || version) FILTER (depth = 0), getvariable('asked')) || '.',
        if(count(*) = 1, 'It brings nothing else.',
            format('{:,} in all, {:,} of them direct.', count(*) - 1, count(*) FILTER (depth = 1))),
        'There may be more: ' || min(problem) FILTER (depth = 0) || '.',
        'Those whose version or own dependencies are not known for sure: '
            || nullif(count(problem) FILTER (depth > 0), 0) || '.')
    FROM tree);

SELECT * EXCLUDE place FROM tree WHERE depth > 0 ORDER BY place;
