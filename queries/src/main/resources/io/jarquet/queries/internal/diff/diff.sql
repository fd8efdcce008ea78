-- The answer of `diff`, from the views `pair`, `changes` and `all_hits` and the variables that Diff puts before this.
CREATE TEMP TABLE hits AS FROM all_hits SEMI JOIN archives USING (archive_id);

SET VARIABLE remark = (
    WITH
    used AS (
        SELECT holder, change, is_internal, h.breaks_binary, h.breaks_source
        FROM hits h
        JOIN (FROM changes WHERE role = 'change') USING (place)
        JOIN archive_libraries USING (archive_id)
    )
    SELECT concat_ws(' ',
        format('{} removed, {} changed, {} added.',
            count(*) FILTER (change = 'removed'), count(*) FILTER (change = 'changed'), count(*) FILTER (change = 'added')),
        (SELECT if(old_release = new_release, 'Both need Java ' || old_release || '.',
            'Needs Java ' || new_release || ', not ' || old_release || '.') FROM pair),
        format('{} break binaries and {} break sources; {} of all that break are internal.',
            count(*) FILTER (breaks_binary), count(*) FILTER (breaks_source),
            count(*) FILTER ((breaks_binary OR breaks_source) AND is_internal)),
        (SELECT format('Libraries that use what was removed: {}. That use any change: {}, of which {} may not link and {} may not compile.',
            count(DISTINCT holder) FILTER (change = 'removed'), count(DISTINCT holder),
            count(DISTINCT holder) FILTER (breaks_binary), count(DISTINCT holder) FILTER (breaks_source)) FROM used),
        getvariable('doubts'))
    FROM changes);

CREATE TEMP VIEW detail AS
SELECT change, h.kind, api_class, member, how, path, class_name, breaks_binary, breaks_source, is_internal
FROM (SELECT DISTINCT * EXCLUDE class_id FROM list_change_hits('changes', 'hits')) h
JOIN archives USING (archive_id)
WHERE breaks_binary OR breaks_source OR NOT getvariable('only_breaking')
ORDER BY place, path, root, class_name, how, breaks_binary, breaks_source;

SELECT * EXCLUDE (new_id, place)
FROM list_changes('pair', 'changes', 'hits')
WHERE breaks_binary OR breaks_source OR broken_users > 0 OR NOT getvariable('only_breaking')
ORDER BY place;
