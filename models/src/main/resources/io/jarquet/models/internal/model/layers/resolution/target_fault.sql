-- name: target_fault(target)
-- value: What is wrong with a target, or NULL.

CASE
    WHEN coalesce(trim(target_part(target, 1), './'), '') = '' AND NOT regexp_matches(coalesce(target, ''), '#[^#:()\s]+[:(]')
        THEN concat('''', target, ''' is not OWNER or OWNER#MEMBER, such as java.lang.Thread#stop')
    WHEN trim(target_part(target, 1), './') = '' OR NOT regexp_full_match(target_part(target, 3),
        replace('|TYPE|\((?:TYPE)*\)(?:V|TYPE)?', 'TYPE', '\[*(?:[BCDFIJSZ]|L[^;()]+;)'))
        THEN '''' || regexp_extract(trim(target), '(?s)(?:#|::)[^#:()\s]+:?(.*)', 1)
            || ''' is not a descriptor such as (Ljava/lang/String;I)V; leave it out to see every overload'
END
