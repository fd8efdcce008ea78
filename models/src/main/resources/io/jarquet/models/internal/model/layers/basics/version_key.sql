-- name: version_key(version)
-- value: Text that sorts as Maven 3.9 orders versions, for `ORDER BY`, `max_by` and comparisons. Do not store it.
-- public: yes
-- example: version_key('1.10') > version_key('1.9') => true
-- example: version_key('2.0-rc1') < version_key('2') => true

version_text(version)
    .string_split('-')
    .list_transform(lambda items: CASE WHEN items = '' THEN '' ELSE
        array_to_string(list_transform(string_split(items, '.'), lambda item: version_item(item)), '') END)
    -- L opens a nested list, and H ends the version. Whatever leads up to an early qualifier must sort before H.
    .array_to_string('L')
    .regexp_extract_all('[JLN]*[^JLN]+')
    .list_transform(lambda run: CASE WHEN ltrim(run, 'JLN')[1] = 'A' THEN translate(run, 'JLN', 'BDE') ELSE run END)
    .array_to_string('') || 'H'
