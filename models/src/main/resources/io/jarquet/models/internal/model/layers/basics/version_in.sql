-- name: version_in(version, wanted)
-- value: Whether a version is exactly the wanted one or, if that is a Maven range, lies in it. NULL for a malformed range.
-- public: yes
-- example: version_in('2.9', '[2.0,2.14)') => true
-- example: version_in('2.14.0', '(,1],[2.0,2.14)') => false
CASE
    WHEN NOT regexp_matches(wanted, '^\s*[\[(]') THEN version = trim(wanted)
    WHEN NOT regexp_full_match(replace(wanted, ' ', '') || ',', '((\[[^,\[\]()]+\]|[\[(][^,\[\]()]*,[^,\[\]()]*[\])]),)+')
        THEN NULL
    ELSE list_bool_or(list_transform(
        -- Each interval becomes its brackets and the keys of its bounds, of which [1.0] has only one.
        list_transform(regexp_extract_all(replace(wanted, ' ', ''), '[\[(][^\])]*[\])]'), lambda span: {
            brackets: span[1] || span[-1],
            bounds: list_transform(string_split(span[2:-2], ','), lambda bound: version_key(nullif(bound, '')))}),
        lambda keyed: list_transform([version_key(version)], lambda own_key:
            coalesce(own_key > keyed.bounds[1] OR own_key = keyed.bounds[1] AND keyed.brackets[1] = '[', version IS NOT NULL)
            AND coalesce(own_key < keyed.bounds[-1] OR own_key = keyed.bounds[-1] AND keyed.brackets[2] = ']', true))[1]))
END
