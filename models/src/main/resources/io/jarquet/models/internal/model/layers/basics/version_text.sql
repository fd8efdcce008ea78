-- name: version_text(version)
-- value: Spells a Maven version the way that Maven's ComparableVersion reads it: `-` opens each nested list, `.` parts
--   its items, short qualifiers are written out, and what counts for nothing at the end of a list is dropped.

lower(version)
    .regexp_replace('\.([^0-9.-]+)([0-9]|$)', '-\1\2', 'g')
    .regexp_replace('([0-9])([^0-9.-])', '\1-\2', 'g')
    .regexp_replace('(^|-)a([0-9])', '\1alpha\2', 'g')
    .regexp_replace('(^|-)b([0-9])', '\1beta\2', 'g')
    .regexp_replace('(^|-)m([0-9])', '\1milestone\2', 'g')
    .regexp_replace('([^0-9.-])([0-9])', '\1-\2', 'g')
    .string_split('-')
    .list_transform(lambda items: regexp_replace('.' || items, '(\.(0*|ga|final|release))+$', '')[2:])
    .array_to_string('-')
    .rtrim('-')
