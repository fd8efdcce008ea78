-- name: upgrade_level(old_version, new_version)
-- value: Which of the first three numbers of a version an upgrade changes: `major`, `minor` or `patch`. It is `unstable`
--   where semantic versioning promises nothing, which is from 0.x and from or to a pre-release, and `other` for the rest.
-- public: yes
-- example: upgrade_level('1.9.2', '1.10') => minor
-- example: upgrade_level('31.1-jre', '32.0.0-jre') => major
-- example: upgrade_level('2.0-rc1', '2.0') => unstable
-- example: upgrade_level('2.0', '2.0.0.1') => other

list_transform([list_transform([old_version, new_version], lambda v: list_transform(
    list_resize(string_split(regexp_extract(v, '^\d+(\.\d+){0,2}'), '.'), 3, '0'), lambda n: try_cast(n AS HUGEINT)))],
lambda numbers: CASE
    WHEN numbers[1][1] IS NULL OR numbers[2][1] IS NULL THEN 'other'
    WHEN numbers[1][1] = 0 OR regexp_matches(
        old_version || ' ' || new_version, '(?i)[-.\d](alpha|beta|milestone|preview|ea|rc|cr|dev|[abm]\d+)([-.\d ]|$)') THEN 'unstable'
    WHEN numbers[1][1] <> numbers[2][1] THEN 'major'
    WHEN numbers[1][2] <> numbers[2][2] THEN 'minor'
    WHEN numbers[1][3] <> numbers[2][3] THEN 'patch'
    ELSE 'other'
END)[1]
